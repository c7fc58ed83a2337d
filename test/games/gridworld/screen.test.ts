import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempDir, tilebox, tileboxJson } from "../../support/cli.js";
import { playInPty } from "../../support/pty.js";

test("--steps runs after --input, and the export loads again", () => {
  const file = join(tempDir(), "world.txt");
  const flags = ["empty", "--input", "[place Bug 3 4]", "--steps", "2"];
  expect(tilebox(["export", "gridworld", file, ...flags]).status).toBe(0);
  const played = tileboxJson(["gridworld", ...flags]);
  expect(played.actors[0]).toEqual({ type: "Bug", row: 1, col: 4, direction: 0, color: [255, 0, 0] });
  expect(tileboxJson(["gridworld", "--file", file]).hash).toBe(played.hash);
});

test("a bad file is named with its line", () => {
  const cwd = tempDir();
  writeFileSync(join(cwd, "w.txt"), "bounded\nBug\tlocation=(12, 0)\n");
  const { status, stderr } = tilebox(["gridworld", "--file", "w.txt", "--json"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining("w.txt:2: (12, 0) is off the grid")]);
});

test("the cursor places, turns, follows and removes, and steps go back", async () => {
  const pty = playInPty(["gridworld", "empty", "--seed", "1"]);
  await pty.sees("Empty.");
  pty.type("ssdprr");
  await pty.sees(/\(2, 1\)[^]*facing +east/);
  await pty.sees(/colour +██ red/);
  pty.type("...");
  await pty.sees(/Step 3 +Actors 4[^]*\(2, 4\)/);
  pty.type(",");
  await pty.sees(/Step 2 +Actors 3[^]*\(2, 3\)/);
  pty.type("x");
  await pty.sees(/Actors 2[^]*Empty\./);
});

test("the mouse places, turns and removes", async () => {
  const pty = playInPty(["gridworld", "empty", "--seed", "1"]);
  await pty.sees("Empty.");
  const click = (button: number) => pty.type(`\x1b[<${button};22;9M\x1b[<${button};22;9m`);
  click(0);
  await pty.sees("B↑▞");
  click(0);
  await pty.sees(/\(3, 3\)[^]*north-east/);
  click(2);
  await pty.sees("Actors 0");
});

test("a run pauses when the MazeBug arrives", async () => {
  const pty = playInPty(["gridworld", "mazebug", "--seed", "2"]);
  await pty.sees("MazeBug");
  pty.type("+++++g");
  await pty.sees(/Step (\d+)[^]*reached the red rock in \1 steps[^]*g run/);
});
