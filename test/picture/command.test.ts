import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../src/picture/decode.js";
import { encodePng } from "../../src/picture/png.js";
import { tempDir, tilebox, tileboxJson } from "../support/cli.js";
import { fixture, fixturePath, flag } from "./support.js";

function convert(stdin, out, ...flags) {
  const cwd = tempDir();
  const { status, stderr } = tilebox(["picture", "-", out, ...flags], { cwd, stdin });
  expect([status, stderr]).toEqual([0, ""]);
  return decodePicture(readFileSync(join(cwd, out)));
}

describe("tilebox picture", () => {
  test.each([
    ["red", [200, 0, 0]],
    ["green", [0, 101, 0]],
    ["blue", [0, 0, 50]],
    ["grey", [124, 124, 124]], // 124.787, rounded down
  ])("--filter %s makes 200 101 50 into %j", async (filter, expected) => {
    const input = encodePng({ width: 1, height: 1, pixels: Uint8Array.of(200, 101, 50) });
    expect([...(await convert(input, "out.bmp", "--filter", filter)).pixels]).toEqual(expected);
  });

  test("a PNG keeps transparency, and a BMP gets white", async () => {
    expect((await convert(fixture("colour-key.png"), "out.PNG")).alpha!.at(-1)).toBe(0);
    expect(await convert(fixture("colour-key.png"), "out.bmp")).toEqual(flag());
  });

  test.each([
    [["in.png", "out.jpg"], "out.jpg must end in .png or .bmp"],
    [["in.png", "out.png", "--filter", "sepia"], "--filter must be one of red, green, blue, grey"],
    [["in.png", "out.png"], "in.png: this file is GIF"],
    [["gone.png", "out.png"], "cannot read gone.png"],
  ])("%j is refused in one line, and writes nothing", (args, message) => {
    const cwd = tempDir();
    writeFileSync(join(cwd, "in.png"), "GIF89a");
    const { status, stderr } = tilebox(["picture", ...args], { cwd });
    expect([status, stderr.trim().split("\n").length, readdirSync(cwd)]).toEqual([2, 1, ["in.png"]]);
    expect(stderr).toContain(message);
  });
});

test("a save holds its picture, whatever the file was called, and opens after it has gone", () => {
  const cwd = tempDir();
  copyFileSync(fixturePath("progressive.jpg"), join(cwd, "holiday.png"));
  const saved = tileboxJson(["slide", "--picture", "holiday.png", "--input", "wasd", "--save", "game.log"], {
    cwd,
  });
  rmSync(join(cwd, "holiday.png"));
  expect(tileboxJson(["slide", "--load", "game.log"], { cwd })).toEqual(saved);
  expect(tileboxJson(["slide", "--input", "wasd"]).hash).toBe(saved.hash);
  const log = readFileSync(join(cwd, "game.log"), "utf8");
  expect([log.includes("rgb128:"), log.includes("holiday")]).toEqual([true, false]);
});
