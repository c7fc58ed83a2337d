import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { game, survey } from "../games/maze/mazes.js";
import { fromFlags } from "../games/gridworld/worlds.js";
import { REFERENCE_DATA, tileboxJson } from "../support/cli.js";

const FOLDER = join(REFERENCE_DATA, "mazes");
const SHORTEST = {
  "EasyMaze.txt": 33,
  "FinalMaze01.txt": 145,
  "FinalMaze02.txt": 184,
  "FinalMaze03.txt": 143,
  "OneRoadMaze.txt": 5,
};

test("every course maze has a known shortest path", () => {
  expect(readdirSync(FOLDER).sort()).toEqual(Object.keys(SHORTEST));
});

test.each(Object.entries(SHORTEST))("solve maze wins %s in %i moves", (name, length) => {
  const file = ["--file", join(FOLDER, name)];
  const solution = tileboxJson(["solve", "maze", ...file]);
  expect(solution).toMatchObject({ length, optimal: true });
  expect(tileboxJson(["maze", ...file, "--input", solution.keys])).toMatchObject({
    status: "won",
    moves: length,
    score: 1000,
  });
});

test.each(Object.entries(SHORTEST))("the MazeBug reaches the red rock in %s", (name, length) => {
  const file = join(FOLDER, name);
  const { actors, reports } = tileboxJson(["gridworld", "--file", file, "--steps", "2000"]);
  const bug = actors.find(({ type }) => type === "MazeBug");
  const rock = actors.find(({ type, color }) => type === "Rock" && color[0] === 255);
  expect(Math.abs(bug.row - rock.row) + Math.abs(bug.col - rock.col)).toBe(1);
  expect(reports[0].steps).toBeGreaterThanOrEqual(length - 1);
  for (let seed = 1; seed <= 25; seed++) {
    expect(
      fromFlags({ file: readFileSync(file, "utf8") }, seed)
        .step(2000)
        .json().reports[0].arrived,
    ).toBe(true);
  }
});

test.each(["2x2", "1x10", "10x2", "1x1000", "1000x1", "400x400", "1000x1000"])(
  "a maze of %s is perfect",
  (size) => {
    expect(survey(game({ size }, 7).json().board)).toMatchObject({ connected: true, loops: 0 });
  },
);
