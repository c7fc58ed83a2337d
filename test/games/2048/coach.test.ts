import { describe, expect, test } from "vitest";
import { playInPty } from "../../support/pty.js";
import { play, solve } from "./support.js";
import { Table } from "./table.js";

/** Up keeps the game alive, right loses it, and the other two move nothing. */
const BRINK = "8 16 32 0/64 32 128 256/8 16 64 128/16 32 128 512";

describe("a hint", () => {
  test("compares the four moves, marks the game and lasts until the next move", () => {
    const table = new Table({ board: BRINK });
    table.type("h");
    expect(table.screen()).toContain("Thinking");
    table.think();
    expect(table.said).toBe("The best move is up.");
    expect(table.screen()).toMatch(
      /up +■*·* +[\d.]+%.*\n.*left +blocked.*\n.*down +blocked.*\n.*right ·+ +0.0%/,
    );
    expect(table.session.assisted).toBe(true);
    table.type("w");
    expect(table.screen()).not.toContain("blocked");
  });

  test("that a move overtakes is dropped, and was no help", () => {
    const table = new Table();
    table.type("h", "a", "s");
    expect([table.jobs.size, table.session.assisted, table.session.state.moves]).toEqual([0, false, 2]);
  });
});

describe("autoplay", () => {
  function run(table, ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      table.think();
      table.tick();
    }
    return table.session.state.moves;
  }

  test("plays the solver's game, faster on + and not at all while paused", () => {
    const table = new Table();
    table.type("g");
    expect(run(table, 3)).toBe(3);
    table.type("+", "+", "+");
    expect(run(table, 3)).toBe(15);
    table.type("space");
    expect(run(table, 3)).toBe(15);
    table.type("space");
    run(table, 60);
    const keys = table.session.history().join("");
    expect(keys).toBe(solve(play({}), { moves: String(keys.length) }).keys);
    expect(table.session.assisted).toBe(true);
  });

  test.each(["w", "u", "g", "h"])("stops on %s", (key) => {
    const table = new Table();
    table.type("g");
    run(table, 5);
    table.type(key);
    const { moves } = table.session.state;
    expect(run(table, 5)).toBe(moves);
  });

  test("stops at the goal, and goes on only after c", () => {
    const table = new Table({ goal: "16" }, { mode: "watch" });
    const movesToWin = run(table, 40);
    expect([table.session.state.status, table.timers.size]).toEqual(["won", 0]);
    table.type("g", "w", "a", "s", "d");
    expect([run(table, 2), table.session.state.status]).toEqual([movesToWin, "won"]);
    table.type("c", "g");
    expect(run(table, 2)).toBe(movesToWin + 2);
  });

  test("stops when no new tiles come and nothing can merge", () => {
    const table = new Table({ board: "2 0/0 2", spawn: false });
    table.type("g");
    expect([run(table, 10), table.timers.size]).toEqual([2, 0]);
  });
});

describe("a review", () => {
  test("names the fatal move and the better one, and leaves a finished game unassisted", () => {
    const table = new Table({ board: BRINK });
    table.type("d", "r");
    table.think();
    expect(table.session.state.status).toBe("lost");
    expect(table.screen()).toMatch(/1 +move 1 +↑ up, not right/);
    expect(table.session.assisted).toBe(false);
  });

  test("is help in a game that goes on", () => {
    const playing = new Table();
    playing.type("a", "s", "r");
    const won = new Table({ board: "1024 1024/0 0" });
    won.type("a", "r", "escape");
    expect([playing.session.assisted, won.session.assisted]).toEqual([true, false]);
    won.type("c");
    expect(won.session.assisted).toBe(true);
  });

  test("of a replay goes on from any move, past a win too", () => {
    const toWin = solve(play({ goal: "64" })).keys;
    const onward = solve(play({ goal: "64" }, `${toWin}c`), { moves: String(120 - toWin.length) }).keys;
    const table = new Table({ goal: "64" }, { replaying: `${toWin}c${onward}` });
    table.type("r");
    table.think();
    table.type("end", "a");
    expect([table.stage.view.isModal!(), table.screen()]).toEqual([
      true,
      expect.stringContaining("Move 119 of 120"),
    ]);
    table.type("enter");
    expect(table.branchedAt!.join("")).toBe(`${toWin}c${onward.slice(0, -2)}`);
  });

  test("takes keys while it thinks, and stops thinking when it is closed", () => {
    const table = new Table();
    table.type(..."asdasd", "r", "d", "s");
    expect(table.screen()).toContain("Thinking");
    table.type("escape");
    expect([table.jobs.size, table.stage.view.isModal!()]).toEqual([0, false]);
  });
});

test("in a terminal, the coach reviews a loss, goes back to it and gives a hint", async () => {
  const pty = playInPty(["2048", "--seed", "1", "--board", BRINK]);
  await pty.sees("Score");
  pty.type("dr");
  await pty.sees("up, not right");
  pty.type("\r");
  await pty.sees("assisted");
  pty.type("h");
  await pty.sees("The best move is up.");
});
