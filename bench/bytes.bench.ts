// Bytes and time for each key in an 80x24 truecolor pty, beside stock Ink and Debian's terminal games.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { spelling } from "../src/core/flags.js";
import { DEBIAN_2048, FIFTEEN, isInstalled, NETHACK, type Peer, playPeer } from "./bytes/debian.js";
import { QUIET_MS, throughStockInk } from "./bytes/stock.js";
import { meanBytes, type Response, Tape } from "./bytes/tape.js";
import { movesOf, type Play } from "./bytes/wander.js";
import { percentile, report, target, TILEBOX } from "./harness.js";

const DUNGEON: Play = { game: "dungeon", flags: {}, walks: true };
const PEACEFUL: Play = { game: "dungeon", flags: { peaceful: true }, walks: true };
const MAZE: Play = { game: "maze", flags: {}, walks: true };
const TILTS: Play = { game: "2048", flags: {}, walks: false };
const PUZZLE: Play = { game: "slide", flags: { size: "4" }, walks: false };

const TIMED_KEYS = 100;
const ANIMATED_KEYS = 16;
const PEER_KEYS = 60;
/** NetHack takes no seed, so both sides walk several worlds. */
const WORLDS = [1, 2, 3, 4, 5];
/** Longer than the gap between two frames of an animation. */
const ANIMATION_QUIET_MS = 100;

interface Recording {
  readonly opening: string;
  readonly responses: readonly Response[];
}

async function record(play: Play, count: number, preferences: object, seed = 1): Promise<Recording> {
  const flags = Object.entries(play.flags).map(([name, value]) =>
    value === true ? spelling(name) : `${spelling(name)}=${value}`,
  );
  const tape = new Tape(process.execPath, (folder) => {
    writeFileSync(join(folder, "preferences.json"), JSON.stringify(preferences));
    return [TILEBOX, play.game, "--seed", String(seed), ...flags];
  });
  try {
    await tape.started("pause");
    const opening = tape.text;
    const quiet = "animation" in preferences ? QUIET_MS : ANIMATION_QUIET_MS;
    const responses: Response[] = [];
    for (const key of movesOf(play, seed, count)) responses.push(await tape.press(key, quiet));
    return { opening, responses };
  } finally {
    await tape.close();
  }
}

function compareBytes(name: string, ours: number, theirs: number, limit: number): void {
  target(name, ours / theirs, "<=", limit, `${Math.round(ours)} against ${Math.round(theirs)} bytes a move`);
}

async function againstInk(play: Play, limit: number): Promise<void> {
  const { opening, responses } = await record(play, TIMED_KEYS, { animation: "off" });
  const stock = await throughStockInk(opening, responses);
  const stockBytes = (meanBytes(stock) * stock.length) / responses.length;
  compareBytes(`${play.game} bytes over stock Ink's, no animation`, meanBytes(responses), stockBytes, limit);
  const [ours, theirs] = [responses, stock].map((each) =>
    percentile(
      each.map(({ latency }) => latency),
      99,
    ),
  );
  const detail = `${ours.toFixed(1)} against ${theirs.toFixed(1)} ms`;
  target(`${play.game} p99 key to frame over stock Ink's`, ours / theirs, "<=", 0.5, detail);
}

async function animatedAgainstInk(play: Play, limit: number): Promise<void> {
  const { opening, responses } = await record(play, ANIMATED_KEYS, {});
  const stock = await throughStockInk(opening, responses);
  const stockBytes = (meanBytes(stock) * stock.length) / responses.length;
  compareBytes(`${play.game} bytes over stock Ink's, animated`, meanBytes(responses), stockBytes, limit);
}

async function againstPeer(name: string, play: Play, peer: Peer, preferences: object): Promise<void> {
  if (!isInstalled(peer))
    return report(name, `not measured; to compare, run: sudo apt-get install ${peer.debianPackage}`);
  const seeds = play.walks ? WORLDS : [1];
  const [ours, theirs] = await Promise.all([
    Promise.all(seeds.map(async (seed) => (await record(play, PEER_KEYS, preferences, seed)).responses)),
    Promise.all(seeds.map(() => playPeer(peer, PEER_KEYS))),
  ]);
  compareBytes(`${name} over ${peer.name}`, meanBytes(ours.flat()), meanBytes(theirs.flat()), 1);
}

const LIMITS = new Map([
  [DUNGEON, 0.1],
  [MAZE, 0.1],
  [TILTS, 0.5],
  [PUZZLE, 0.5],
]);

// Counting bytes needs no quiet machine, so those runs share their time.
const compact = { theme: "compact" };
await Promise.all([
  againstPeer("peaceful dungeon step", PEACEFUL, NETHACK, {}),
  againstPeer("compact 2048 move", TILTS, DEBIAN_2048, compact),
  againstPeer("compact 4x4 puzzle move", PUZZLE, FIFTEEN, compact),
]);
for (const [play, limit] of LIMITS) {
  await againstInk(play, limit);
  await animatedAgainstInk(play, limit);
}
