import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Terminal } from "@xterm/headless";
import { feed, newEmulator, type Response, SIZE, Tape } from "./tape.js";
import { Wanderer } from "./wander.js";

const NETHACK_FOLDER = "/usr/lib/games/nethack";
const NETHACK_OPTIONS =
  "name:bench,role:Valkyrie,race:human,gender:female,align:lawful,pettype:none,color,!legacy,!news,!autopickup";

/** One of Debian's games, and how to make a move in it. */
export interface Peer {
  readonly name: string;
  readonly debianPackage: string;
  readonly file: string;
  readonly env?: Record<string, string>;
  /** Shown once it is ready. */
  readonly banner: string;
  /** Up, left, down and right. */
  readonly keys: readonly string[];
  /** A second key that each move takes. Only its output is counted. */
  readonly confirm?: string;
  readonly walks: boolean;
  /** Milliseconds of silence that end a move. */
  readonly quiet: number;
  prepare?(folder: string): string[];
  /** What changes when a move is made. */
  position(emulator: Terminal): string;
}

function screenOf({ buffer }: Terminal): string {
  const line = (_: unknown, row: number): string => buffer.active.getLine(row)?.translateToString() ?? "";
  return Array.from({ length: SIZE.rows }, line).join("\n");
}

export const NETHACK: Peer = {
  name: "NetHack",
  debianPackage: "nethack-console",
  file: join(NETHACK_FOLDER, "nethack-console"),
  env: { NETHACKOPTIONS: NETHACK_OPTIONS },
  banner: "Dlvl",
  keys: [..."khjl"],
  walks: true,
  quiet: 15,
  // A playground of its own, so that the machine's records are left alone.
  prepare(folder) {
    symlinkSync(join(NETHACK_FOLDER, "nhdat"), join(folder, "nhdat"));
    for (const name of ["perm", "record", "logfile", "xlogfile"]) writeFileSync(join(folder, name), "");
    mkdirSync(join(folder, "save"));
    return ["-d", folder];
  },
  position: (emulator) => String(screenOf(emulator).indexOf("@", SIZE.cols)),
};

export const DEBIAN_2048: Peer = {
  name: "Debian's 2048",
  debianPackage: "2048",
  file: "/usr/games/2048",
  banner: "pts",
  keys: [..."wasd"],
  walks: false,
  // It draws the new tile 150 ms after the slide.
  quiet: 220,
  position: screenOf,
};

export const FIFTEEN: Peer = {
  name: "nbsdgames' fifteen",
  debianPackage: "nbsdgames",
  file: "/usr/games/nbfifteen",
  banner: "IFTEEN",
  keys: [..."khjl"],
  confirm: "\n",
  walks: false,
  quiet: 15,
  position: screenOf,
};

export function isInstalled({ file }: Peer): boolean {
  return existsSync(file);
}

/** The responses to the keys that made a move. */
export async function playPeer(peer: Peer, count: number): Promise<Response[]> {
  const tape = new Tape(peer.file, peer.prepare ?? (() => []), peer.env);
  const emulator = newEmulator();
  const wanderer = new Wanderer(peer.walks);
  const moves: Response[] = [];
  const press = async (key: string): Promise<Response> => {
    const response = await tape.press(key, peer.quiet, 60);
    await feed(emulator, response.frames.map(({ text }) => text).join(""));
    return response;
  };
  try {
    await tape.started(peer.banner);
    await feed(emulator, tape.text);
    for (let tries = 0, moved = true; moves.length < count && tries < 5 * count; tries++) {
      if (/--More--|\[yn/.test(screenOf(emulator))) await press("\x1b");
      const before = peer.position(emulator);
      let response = await press(peer.keys[wanderer.next(!moved)]);
      if (peer.confirm) response = await press(peer.confirm);
      moved = peer.position(emulator) !== before;
      if (moved) moves.push(response);
    }
    return moves;
  } finally {
    await tape.close();
  }
}
