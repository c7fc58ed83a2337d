import { DIRECTION_KEYS, directionOf, DIRECTIONS } from "../../src/core/direction.js";
import { InputError } from "../../src/core/errors.js";
import {
  type CaseDraft,
  exhibit,
  type Grading,
  type Mistake,
  type Property,
  randomMoves,
  randomSeed,
  type Shown,
  type Student,
  type Trial,
  twinSeeds,
} from "../../src/core/grading.js";
import { type Cell, NO_CELL } from "../../src/core/grid.js";
import { keysAlong, PathSearch } from "../../src/core/path.js";
import type { Random } from "../../src/core/random.js";
import { splitLines } from "../../src/core/text.js";
import { checkRows } from "./check/checker.js";
import { checkedRows, FLOOR, MARGIN, readTiles, type TextMap, WALL } from "./check/read.js";
import { flags, type Glyphs, parseStandard, type Rule } from "./check/standard.js";

const LISTED_PROBLEMS = 5;
const LEAST_ROOMS = 2;
/** So few spaces after a map, or lines of them under it, are taken for stray ones. */
const STRAY_SPACE = 4;

type Rows = string[];

const validWorld: Property<unknown, Rows> = {
  settings: flags.map(({ name }) => name),
  prepare(_, settings) {
    const standard = parseStandard(settings);
    // An empty map has no gap and no dead end, which must not earn it points.
    const minRooms = String(Math.min(standard.minRooms, LEAST_ROOMS));
    const isAWorld = parseStandard({ ...settings, only: "few-rooms", skip: undefined, minRooms });
    return async (student, trial) => {
      const shown = await student.play(trial);
      return unlessUnreadable(shown, () => {
        const rows = checkedRows(withMargins(shown));
        const asAsked = checkRows(rows, standard);
        const { problems, summary } = asAsked.problems.length > 0 ? asAsked : checkRows(rows, isAWorld);
        if (problems.length === 0) return undefined;
        const listed = problems.slice(0, LISTED_PROBLEMS).map(({ rule, row, col, message, wholeMap }) => {
          return `${wholeMap ? "" : `row ${row}, column ${col}: `}${message} (${rule})`;
        });
        const more = problems.length - listed.length;
        const lines = [
          `The world is not valid: ${listed.join("\nAlso, ")}`,
          ...(more > 0 ? [`And ${more} more.`] : []),
        ];
        const focus = problems.find(({ wholeMap }) => !wholeMap);
        return {
          message: [...lines, `Found: ${summary}.`].join("\n"),
          exhibits: [exhibit("actual", shown)],
          focus,
        };
      });
    };
  },
};

/** A board comes without trailing space, but a wide margin of it is a part of the map that went unused. */
function withMargins({ board, text, fields }: Shown<Rows>): Rows {
  const printed = (Array.isArray(fields.board) ? fields.board.map(String) : splitLines(text)).filter(
    (row, index) => index < board.length || row !== "",
  );
  const widthOf = (rows: Rows): number =>
    rows.reduce((widest, row) => Math.max(widest, Array.from(row).length), 0);
  const rows =
    printed.length > board.length + STRAY_SPACE ? printed.map((_, index) => board[index] ?? "") : board;
  const margin = widthOf(printed) - Array.from(rows[0]).length;
  return widthOf(printed) > widthOf(board) + STRAY_SPACE ? rows.with(0, rows[0] + " ".repeat(margin)) : rows;
}

/** Only plain floor and walls are judged, since a course may put anything else in the way. */
const walks: Property<unknown, Rows> = {
  settings: ["wall", "floor"],
  prepare(_, settings) {
    const glyphs = parseStandard(settings);
    return async (student, trial) => {
      const terrain = survey(await student.play({ ...trial, keys: "" }), glyphs);
      if ("message" in terrain) return terrain;
      // Single keys too, since a whole walk may end where it began.
      for (const keys of new Set([trial.keys, ...trial.keys])) {
        const mistake = await follow(student, { ...trial, keys: "" }, terrain, keys, glyphs);
        if (mistake) return mistake;
      }
      return undefined;
    };
  },
};

/** Finds its own way to a wall on each side, since no keys can be sure to meet one in another's world. */
const wallsBlock: Property<unknown, Rows> = {
  settings: ["wall", "floor"],
  prepare(_, settings) {
    const glyphs = parseStandard(settings);
    return async (student, trial) => {
      const terrain = survey(await student.play(trial), glyphs);
      if ("message" in terrain) return terrain;
      const { grid, tiles, player } = terrain.map;
      const search = new PathSearch(grid);
      for (const side of DIRECTIONS) {
        const byWall = search.search(
          player,
          terrain.isPlain,
          (cell) => tiles[cell + grid.stride(side)] === WALL,
        );
        if (byWall === NO_CELL) continue;
        const keys = keysAlong(grid, search.pathTo(byWall)) + DIRECTION_KEYS[side];
        const mistake = await follow(student, trial, terrain, keys, glyphs);
        if (mistake) return mistake;
      }
      return undefined;
    };
  },
};

interface Terrain {
  readonly shown: Shown<Rows>;
  readonly map: TextMap;
  /** The commonest kind of floor, or the cell that the player is on. */
  isPlain(cell: Cell): boolean;
}

function survey(shown: Shown<Rows>, glyphs: Glyphs): Terrain | Mistake {
  return unlessUnreadable(shown, () => {
    const map = readTiles(checkedRows(shown.board), glyphs);
    const { grid, tiles, player } = map;
    const rows = shown.board.map((row) => Array.from(row));
    const glyphAt = (cell: Cell): string => rows[grid.rowOf(cell) - MARGIN][grid.colOf(cell) - MARGIN];
    const counts = new Map<string, number>();
    tiles.forEach(
      (tile, cell) => tile === FLOOR && counts.set(glyphAt(cell), (counts.get(glyphAt(cell)) ?? 0) + 1),
    );
    const players = counts.get("@") ?? 0;
    if (players !== 1) {
      return {
        message: `The board shows the player, @, ${players} times, not once.`,
        exhibits: [exhibit("actual", shown)],
      };
    }
    counts.delete("@");
    const plain = [...counts].sort((first, second) => second[1] - first[1]).at(0)?.[0];
    return {
      shown,
      map,
      isPlain: (cell) => cell === player || (tiles[cell] === FLOOR && glyphAt(cell) === plain),
    };
  });
}

/** Plays `keys` after the trial's own, and checks where the player ends up. */
async function follow(
  student: Student<Rows>,
  trial: Trial,
  terrain: Terrain,
  keys: string,
  glyphs: Glyphs,
): Promise<Mistake | undefined> {
  const { grid, tiles, player } = terrain.map;
  let goal = player;
  let played = "";
  let bumped = false;
  for (const key of keys.toLowerCase()) {
    const direction = directionOf(key);
    if (direction === undefined) continue;
    const next = goal + grid.stride(direction);
    if (tiles[next] !== WALL && !terrain.isPlain(next)) break;
    bumped = tiles[next] === WALL;
    if (!bumped) goal = next;
    played += key;
  }
  const shown = await student.play({ ...trial, keys: trial.keys + played });
  const after = survey(shown, glyphs);
  if ("message" in after) return after;
  const [wanted, found] = [grid.positionOf(goal), after.map.grid.positionOf(after.map.player)];
  if (wanted.row === found.row && wanted.col === found.col) return undefined;
  const [focus, actual] = [wanted, found].map(({ row, col }) => ({ row: row - MARGIN, col: col - MARGIN }));
  const inWall = grid.contains(found.row, found.col) && tiles[grid.cellAt(found.row, found.col)] === WALL;
  const message =
    `After the keys ${played}, the player is ${inWall ? "inside a wall " : ""}at row ${actual.row}, column ${actual.col}, ` +
    `not at row ${focus.row}, column ${focus.col}.${bumped ? " The last key meets a wall." : ""}`;
  return { message, exhibits: [exhibit("before", terrain.shown), exhibit("after", shown)], focus };
}

function unlessUnreadable<T>(shown: Shown<Rows>, work: () => T): T | Mistake {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { message: `The map cannot be read: ${error.message}.`, exhibits: [exhibit("actual", shown)] };
  }
}

function freshWorld(random: Random, index: number): CaseDraft {
  const seed = String(randomSeed(random));
  const input = randomMoves(random, 8);
  const only = (name: string, ...rules: Rule[]): CaseDraft => {
    return {
      name,
      seed,
      property: "valid-world",
      with: { only: rules },
    };
  };
  const drafts: CaseDraft[] = [
    { name: "the world keeps every rule", seed, property: "valid-world" },
    only("no wall has a gap", "open-floor", "open-corner", "edge"),
    only("all floor can be reached", "unreachable"),
    only("hallways are narrow and lead somewhere", "dead-end", "wide-hallway"),
    { name: "the seed, not the clock, decides the world", seed, input, property: "repeatable" },
    { name: "a seed is not cut to 32 bits", property: "seeds-differ", with: { seeds: twinSeeds(random) } },
    { name: "w, a, s and d walk up, left, down and right", seed, input, property: "walks" },
    { name: "walls block the player", seed, property: "walls-block" },
    { name: "a save and a load change nothing", seed, input, property: "save-load" },
  ];
  return drafts[index % drafts.length];
}

export const grading: Grading = {
  properties: { "valid-world": validWorld, walks, "walls-block": wallsBlock },
  recipes: { byow: freshWorld },
};
