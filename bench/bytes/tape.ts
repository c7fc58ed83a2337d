import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type IPty, spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";

export const SIZE = { cols: 80, rows: 24 };
/** Output this close together is one frame. */
const FRAME_GAP_MS = 10;
const START_TIMEOUT_MS = 60_000;

export interface Frame {
  text: string;
  /** When its last byte came. */
  at: number;
}

/** What one key brought. */
export interface Response {
  readonly frames: readonly Frame[];
  readonly bytes: number;
  /** Milliseconds from the key to the end of the first frame. */
  readonly latency: number;
}

export function newEmulator(): xterm.Terminal {
  return new xterm.Terminal({ ...SIZE, allowProposedApi: true });
}

export function feed(emulator: xterm.Terminal, text: string): Promise<void> {
  return new Promise((resolve) => emulator.write(text, resolve));
}

/** A program in a truecolor pty, in a folder of its own, with all its output recorded. */
export class Tape {
  readonly frames: Frame[] = [];
  private readonly folder = mkdtempSync(join(tmpdir(), "tilebox-bench-"));
  private readonly child: IPty;
  private readonly exited: Promise<unknown>;

  /** `prepare` fills the folder, and returns the arguments. */
  constructor(file: string, prepare: (folder: string) => string[], env: Record<string, string> = {}) {
    const { folder, frames } = this;
    const terminal = { TERM: "xterm-256color", COLORTERM: "truecolor", LANG: "C.UTF-8" };
    this.child = spawn(file, prepare(folder), {
      ...SIZE,
      env: { PATH: process.env.PATH ?? "", HOME: folder, TILEBOX_HOME: folder, ...terminal, ...env },
    });
    this.exited = new Promise((resolve) => this.child.onExit(resolve));
    this.child.onData((text) => {
      const at = performance.now();
      const last = frames.at(-1);
      if (last && at - last.at < FRAME_GAP_MS) Object.assign(last, { text: last.text + text, at });
      else frames.push({ text, at });
    });
  }

  get text(): string {
    return this.frames.map(({ text }) => text).join("");
  }

  /** Waits for the first screen, which holds this. */
  async started(wanted: string): Promise<void> {
    const deadline = performance.now() + START_TIMEOUT_MS;
    while (!this.text.includes(wanted)) {
      if (performance.now() > deadline)
        throw new Error(`no ${wanted} on the screen: ${this.text.slice(-500)}`);
      await sleep(20);
    }
    await this.quietFor(400);
  }

  /** Types a key, waits up to `patience` for an answer, and then for `quiet` milliseconds of silence. */
  async press(key: string, quiet: number, patience = 2000): Promise<Response> {
    const first = this.frames.length;
    const typedAt = performance.now();
    this.child.write(key);
    while (this.frames.length === first && performance.now() - typedAt < patience) await sleep(5);
    await this.quietFor(quiet);
    const frames = this.frames.slice(first);
    const bytes = frames.reduce((total, { text }) => total + Buffer.byteLength(text), 0);
    return { frames, bytes, latency: (frames.at(0)?.at ?? Infinity) - typedAt };
  }

  async close(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.exited;
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async quietFor(milliseconds: number): Promise<void> {
    const silence = (): number => performance.now() - (this.frames.at(-1)?.at ?? 0);
    while (silence() < milliseconds) await sleep(milliseconds - silence());
  }
}

export function meanBytes(responses: readonly Response[]): number {
  return responses.reduce((total, { bytes }) => total + bytes, 0) / responses.length;
}
