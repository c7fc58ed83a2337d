import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { detour, distancesFrom, play, solve, start, targetWithBlankAt } from "../games/slide/support.js";
import { REFERENCE_DATA, tempDir, tileboxJson } from "../support/cli.js";

const boardsIn = (file) =>
  readFileSync(join(REFERENCE_DATA, file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("every 3x3 board is solved at its breadth-first distance", () => {
  const distances = [...distancesFrom([1, 2, 3, 4, 5, 6, 7, 8, 0])];
  expect([distances.length, distances.at(-1)![1]]).toEqual([181_440, 31]);
  const wrong = distances.filter(([board, distance]) => {
    const { keys, optimal } = solve(start({ board }));
    return keys.length !== distance || !optimal;
  });
  expect(wrong).toEqual([]);
});

test("Korf's 100 boards are solved at their known lengths", () => {
  const boards = boardsIn("korf100.jsonl");
  const solved = boards.map(({ id, board }) => {
    const { keys, optimal } = solve(start({ board }));
    return { id, board, optimal: optimal && keys.length };
  });
  expect(solved).toHaveLength(100);
  expect(solved).toEqual(boards);
});

test.each([...Array(16).keys()])("4x4 is optimal with the blank's home in cell %i", (blank) => {
  const state = detour(targetWithBlankAt(4, blank), 100 * blank);
  const { keys, optimal } = solve(state);
  expect([keys.length, optimal]).toEqual([
    solve(state, { flags: { algorithm: "idastar" } }).keys.length,
    true,
  ]);
});

test("1,000 random 5x5 boards are solved within 29,000 nodes, in under 150 moves on average", () => {
  let moves = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const state = start({ size: "5" }, seed);
    const { keys, nodes } = solve(state, { maxNodes: 29_000 });
    expect(play(state, keys).status).toBe("won");
    expect(nodes).toBeLessThanOrEqual(29_000);
    moves += keys.length;
  }
  expect(moves / 1000).toBeLessThan(150);
});

test.each(boardsIn("puzzle24.jsonl"))(
  "the command solves the course's $board within 29,000 nodes",
  ({ board }) => {
    const { keys, nodes, length } = tileboxJson(["solve", "slide", "--board", board, "--max-nodes", "29000"]);
    expect(nodes).toBeLessThanOrEqual(29_000);
    expect(tileboxJson(["slide", "--board", board, "--input", keys])).toMatchObject({
      status: "won",
      moves: length,
    });
  },
);

test("a damaged table is built again", () => {
  const home = tempDir();
  const run = () => tileboxJson(["solve", "slide", "--size", "4", "--seed", "1"], { home });
  const first = run();
  const table = join(
    home,
    "cache",
    readdirSync(join(home, "cache")).find((name) => name.includes("367abe"))!,
  );
  const sound = readFileSync(table);
  writeFileSync(table, Buffer.from(sound).fill(99, 1e6, 9e6));
  expect([first.optimal, run(), readFileSync(table).equals(sound)]).toEqual([true, first, true]);
});
