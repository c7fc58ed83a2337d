import type { Cell, Grid } from "../../../src/core/grid.js";
import { FLOOR, type TextMap } from "./read.js";
import {
  countAt,
  depthFrom,
  forEachRegion,
  forEachSpan,
  inBlocks,
  isRectangle,
  type Mask,
  type Region,
  repeatsAt,
  sideSteps,
  type Span,
  squareSides,
  without,
} from "./shapes.js";

const ROOM_BLOCK = 3;
/** A blind patch of floor that is two wide and longer than this reads as a hallway. */
const LONGEST_TINY_ROOM = 8;

export interface Room {
  readonly first: Cell;
  readonly width: number;
  readonly height: number;
  /** The side of the largest square of floor in it. */
  readonly block: number;
}

export interface Hallway {
  readonly first: Cell;
  readonly straight: boolean;
}

/** A piece of hallway with its width or, for a dead end, its length. */
export interface Stretch {
  readonly first: Cell;
  readonly measure: number;
}

/** Rooms and hallways, as found from the tiles alone. docs/checking.md describes how. */
export interface Layout {
  readonly grid: Grid;
  readonly floor: Mask;
  readonly rooms: Room[];
  /** Only those that join two or more rooms. */
  readonly hallways: Hallway[];
  /** Those two or more wide. */
  readonly wideStretches: Stretch[];
  readonly deadEnds: Stretch[];
}

export function findLayout({ grid, tiles }: TextMap): Layout {
  const floor = tiles.map((tile) => Number(tile === FLOOR));
  const layout: Layout = { grid, floor, rooms: [], hallways: [], wideStretches: [], deadEnds: [] };
  const roomAt = new Int32Array(grid.area);
  const broad = inBlocks(grid, floor, ROOM_BLOCK);
  findRooms(layout, broad, findNecks(layout, broad), roomAt);
  const narrow = without(floor, broad);
  findTinyRooms(layout, narrow, roomAt);
  findDeadEnds(layout, narrow, roomAt);
  findHallways(layout, roomAt);
  return layout;
}

/**
 * Marks, with its width, each strip of broad floor that is at least as long as it is wide and opens out
 * at both ends. It holds a 3x3 block as a room does, but anyone would call it a hallway.
 */
function findNecks({ grid, wideStretches }: Layout, broad: Mask): Uint16Array {
  const neckWidths = new Uint16Array(grid.area);
  forEachSpan(grid, broad, (span) => {
    const { start, width, across, along } = span;
    if (repeatsAt(broad, span, -along) || !opensOut(broad, span, -along)) return;
    const length = depthFrom(broad, span, along);
    if (length < width || !opensOut(broad, span, length * along)) return;
    wideStretches.push({ first: start, measure: width });
    for (let depth = 0; depth < length; depth++) {
      for (let place = 0; place < width; place++) neckWidths[start + depth * along + place * across] = width;
    }
  });
  return neckWidths;
}

function opensOut(broad: Mask, span: Span, shift: number): boolean {
  const first = span.start + shift;
  const last = first + (span.width - 1) * span.across;
  const spills = (broad[first] & broad[first - span.across]) | (broad[last] & broad[last + span.across]);
  return spills === 1 && countAt(broad, span, shift) >= ROOM_BLOCK;
}

function findRooms(layout: Layout, broad: Mask, neckWidths: Uint16Array, roomAt: Int32Array): void {
  const { grid } = layout;
  const roomFloor = broad.map((value, cell) => (neckWidths[cell] ? 0 : value));
  const sides = squareSides(grid, broad);
  const steps = sideSteps(grid);
  forEachRegion(grid, roomFloor, (region) => {
    let block = ROOM_BLOCK;
    let widestNeck = 0;
    for (const cell of region.cells) {
      block = Math.max(block, sides[cell]);
      for (const step of steps) widestNeck = Math.max(widestNeck, neckWidths[cell + step]);
    }
    const isBendOfNeck = Math.max(region.width, region.height) <= widestNeck;
    if (!isBendOfNeck) addRoom(layout, region, block, roomAt);
  });
}

/** A patch two cells wide is a room, not a hallway, when it stands apart and no way leads on from one side. */
function findTinyRooms(layout: Layout, narrow: Mask, roomAt: Int32Array): void {
  const { grid, floor } = layout;
  const steps = sideSteps(grid);
  forEachRegion(grid, inBlocks(grid, narrow, 2), (patch) => {
    const isTinyRoom =
      isRectangle(patch) &&
      Math.max(patch.width, patch.height) <= LONGEST_TINY_ROOM &&
      hasBlindEnd(grid, floor, patch) &&
      !patch.cells.some((cell) => steps.some((step) => roomAt[cell + step] !== 0));
    if (isTinyRoom) addRoom(layout, patch, 2, roomAt);
    else layout.wideStretches.push({ first: patch.first, measure: 2 });
  });
}

function hasBlindEnd(grid: Grid, floor: Mask, { first, width, height }: Region): boolean {
  const isBlind = (across: number, along: number, length: number): boolean => {
    const span = { start: first, width: 2, across, along };
    const last = (length - 1) * along;
    return (
      (repeatsAt(floor, span, 0) && countAt(floor, span, -along) === 0) ||
      (repeatsAt(floor, span, last) && countAt(floor, span, last + along) === 0)
    );
  };
  return (width === 2 && isBlind(1, grid.width, height)) || (height === 2 && isBlind(grid.width, 1, width));
}

function addRoom({ rooms }: Layout, region: Region, block: number, roomAt: Int32Array): void {
  rooms.push({ first: region.first, width: region.width, height: region.height, block });
  for (const cell of region.cells) roomAt[cell] = rooms.length;
}

function findDeadEnds({ grid, floor, deadEnds }: Layout, narrow: Mask, roomAt: Int32Array): void {
  forEachSpan(grid, floor, (span) => {
    if (span.width > 2 || !narrow[span.start] || roomAt[span.start] !== 0) return;
    for (const back of [span.along, -span.along]) {
      if (countAt(floor, span, -back) > 0 || countAt(floor, span, back) < span.width) continue;
      const length = span.width === 1 ? windingLength(grid, floor, span.start) : depthFrom(floor, span, back);
      // Two cells that bulge from a wall are a room's rounded side.
      if (length >= span.width) deadEnds.push({ first: span.start, measure: length });
    }
  });
}

/** Cells from the tip of a dead end back to the first that offers a choice. */
function windingLength(grid: Grid, floor: Mask, tip: Cell): number {
  const steps = sideSteps(grid);
  let back = 0;
  for (let length = 0, cell = tip; ; length++) {
    const ways = steps.filter((step) => step !== back && floor[cell + step]);
    if (ways.length !== 1) return ways.length === 0 ? length + 1 : length;
    cell += ways[0];
    back = -ways[0];
  }
}

function findHallways({ grid, floor, hallways }: Layout, roomAt: Int32Array): void {
  const steps = sideSteps(grid);
  const hallwayFloor = floor.map((value, cell) => (roomAt[cell] ? 0 : value));
  forEachRegion(grid, hallwayFloor, (region) => {
    const joined = new Set<number>();
    for (const cell of region.cells) {
      for (const step of steps) if (roomAt[cell + step] !== 0) joined.add(roomAt[cell + step]);
    }
    if (joined.size > 1) hallways.push({ first: region.first, straight: isRectangle(region) });
  });
}
