import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { spelling } from "../core/flags.js";
import { decodeText, printable, splitLines } from "../core/text.js";
import type { Ranking } from "../game.js";
import { errorCode, fileError } from "../system/files.js";
import { asciiJson } from "./log-writer.js";
import { flagsOf, type Setup } from "./setup.js";

/** How one game ended, and where its proof is. */
export interface Score {
  readonly game: string;
  readonly rules: number;
  /** The options that differ from the defaults. Only equal variants are ranked together. */
  readonly variant: string;
  readonly seed: string;
  readonly player: string;
  readonly status: "won" | "lost";
  readonly score: number;
  readonly moves: number;
  /** Milliseconds of play. */
  readonly time: number;
  readonly assisted: boolean;
  /** ISO 8601. */
  readonly started: string;
  readonly finished: string;
  /** The log, relative to the scores file. After `keys` of its keys the game has `hash`. */
  readonly log: string;
  readonly keys: number;
  readonly hash: string;
}

const FIELD_TYPES: Readonly<Record<keyof Score, string>> = {
  game: "string",
  rules: "number",
  variant: "string",
  seed: "string",
  player: "string",
  status: "string",
  score: "number",
  moves: "number",
  time: "number",
  assisted: "boolean",
  started: "string",
  finished: "string",
  log: "string",
  keys: "number",
  hash: "string",
};

export const STANDARD_VARIANT = "standard";

export function variantOf(setup: Setup): string {
  const { game, rules } = setup;
  const defaults = rules.formatOptions(rules.parseOptions({}));
  const flags = flagsOf(setup);
  const changes = game.flags.flatMap(({ name, cosmetic }) => {
    const value = flags[name];
    if (cosmetic || value === undefined || value === defaults[name]) return [];
    const word = spelling(name).slice(2);
    if (typeof value === "boolean") return value ? word : `no-${word}`;
    return `${word} ${/^[\w.-]{1,20}$/.test(value) ? value : createHash("sha256").update(value).digest("hex").slice(0, 8)}`;
  });
  return changes.join(", ") || STANDARD_VARIANT;
}

/** Best first. Only a win has a step count or a time worth ranking. */
export function ranked(scores: readonly Score[], by: Ranking): Score[] {
  const eligible = scores.filter(({ status }) => by === "score" || status === "won");
  return eligible.sort(
    (first, second) =>
      (by === "score" ? second.score - first.score : first[by] - second[by]) ||
      first.time - second.time ||
      first.moves - second.moves,
  );
}

/** The scores of everyone who shares a folder. Each is one appended line, so processes need no lock. */
export class Scoreboard {
  readonly path: string;
  private cache: { size: number; scores: Score[]; damagedLines: number[] } = {
    size: 0,
    scores: [],
    damagedLines: [],
  };

  constructor(readonly folder: string) {
    this.path = join(folder, "scores.jsonl");
  }

  add(score: Score): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      // The leading line break keeps a torn line from spoiling this one.
      appendFileSync(this.path, `\n${asciiJson({ format: 1, ...score })}\n`);
    } catch (error) {
      throw fileError("write", this.path, error);
    }
  }

  /** Oldest first. A game that ended more than once, as after `c` or an undo, counts once unassisted and once assisted. */
  all(): readonly Score[] {
    return this.read().scores;
  }

  damagedLines(): readonly number[] {
    return this.read().damagedLines;
  }

  /** The scores that a game with this setup competes with, assisted or not. */
  rivals(setup: Setup): Score[] {
    const variant = variantOf(setup);
    return this.all().filter(
      (each) =>
        each.game === setup.game.name && each.rules === setup.rules.version && each.variant === variant,
    );
  }

  private read(): typeof this.cache {
    try {
      if (statSync(this.path).size === this.cache.size) return this.cache;
      const bytes = readFileSync(this.path);
      this.cache = { size: bytes.length, ...parseScores(decodeText(bytes)) };
    } catch (error) {
      if (errorCode(error) !== "ENOENT" && errorCode(error) !== "ENOTDIR")
        throw fileError("read", this.path, error);
    }
    return this.cache;
  }
}

function parseScores(text: string): { scores: Score[]; damagedLines: number[] } {
  const byRun = new Map<string, Score>();
  const damagedLines: number[] = [];
  splitLines(text).forEach((line, index) => {
    if (line.trim() === "") return;
    const score = parseScore(line);
    if (score)
      byRun.set(
        [
          score.game,
          score.started,
          score.seed,
          score.log.replace(/[^/]*$/, ""),
          score.player,
          score.assisted,
        ].join(),
        score,
      );
    else damagedLines.push(index + 1);
  });
  return { scores: [...byRun.values()], damagedLines };
}

function parseScore(line: string): Score | undefined {
  try {
    const record = JSON.parse(line.trim()) as Record<string, unknown>;
    const fields = Object.entries(FIELD_TYPES).map(([name, type]) => ({ name, type, value: record[name] }));
    if (fields.some(({ type, value }) => typeof value !== type)) return undefined;
    return Object.fromEntries(
      fields.map(({ name, value }) => [name, typeof value === "string" ? printable(value) : value]),
    ) as unknown as Score;
  } catch {
    return undefined;
  }
}
