// The engine's speed and strength, and the view's bytes. With --long, the strong setting too.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { grouped } from "../src/core/text.js";
import { measureBytes } from "./2048/bytes.js";
import type { Outcome, Trial } from "./2048/player.js";
import { compareWithC } from "./2048/speed.js";
import { playAll, reachRate } from "./2048/tournament.js";
import { LONG, report, runNode, target, TILEBOX } from "./harness.js";

const STRONG_NODES = 20_000;

/** Seeds from 1. The engine was trained and tuned on others. */
function play(games: number, trial: Omit<Trial, "seed">): Promise<Outcome[]> {
  return playAll(Array.from({ length: games }, (_, place) => ({ ...trial, seed: place + 1 })));
}

/** The targets are for the classic game's 10% of fours. */
function judge(setting: string, outcomes: readonly Outcome[], tile: number, wanted?: number): void {
  const [{ fours }] = outcomes;
  const { percent, detail } = reachRate(outcomes, tile);
  const name = `${setting}, ${fours}% fours, percent of games that reach ${tile}`;
  if (wanted !== undefined && fours === 10) target(name, percent, ">=", wanted, detail);
  else report(name, `${percent.toFixed(1)}, ${detail}`);
}

function measureCommand(): void {
  const reportUsage = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))`;
  for (const [setting, flags] of [
    ["default", []],
    ["strong", ["--max-nodes", String(STRONG_NODES)]],
  ] as const) {
    const args = ["solve", "2048", "--fours", "10", "--goal", "0", "--moves", "5000", "--json", ...flags];
    const [solution, usage] = runNode(["--import", reportUsage, TILEBOX, ...args]).split("\n");
    const { length } = JSON.parse(solution) as { length: number };
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(usage) as NodeJS.ResourceUsage;
    report(
      `${setting}, moves for each second of CPU`,
      grouped(Math.round((1e6 * length) / (userCPUTime + systemCPUTime))),
    );
    target(`${setting}, peak memory in MB`, maxRSS / 1024, "<=", 500);
  }
}

const folder = mkdtempSync(join(tmpdir(), "tilebox-bench-"));
try {
  compareWithC(folder);
  await measureBytes(folder);
} finally {
  rmSync(folder, { recursive: true });
}
measureCommand();

// A game stops at the tile that is being counted, since what follows cannot change the count.
for (const fours of [10, 25])
  judge("default", await play(fours === 10 ? 400 : 100, { fours, goal: 2048 }), 2048, 99);
for (const fours of LONG ? [10, 25] : []) {
  const outcomes = await play(fours === 10 ? 500 : 50, { fours, goal: 16384, maxNodes: STRONG_NODES });
  judge("strong", outcomes, 8192, 95);
  judge("strong", outcomes, 16384, 80);
}
