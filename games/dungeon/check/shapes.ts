import type { Cell, Grid } from "../../../src/core/grid.js";

/** 1 for each cell in a set, 0 elsewhere. The grid's outermost cells are never in it. */
export type Mask = Uint8Array;

/** Cells of a mask that are joined side to side. */
export interface Region {
  /** The first in row-major order. */
  readonly first: Cell;
  readonly cells: Int32Array;
  readonly width: number;
  readonly height: number;
}

export function sideSteps({ width }: Grid): number[] {
  return [-width, 1, width, -1];
}

export function cornerSteps({ width }: Grid): number[] {
  return [-width - 1, -width + 1, width + 1, width - 1];
}

export function without(mask: Mask, removed: Mask): Mask {
  return mask.map((value, cell) => value & ~removed[cell]);
}

export function isRectangle({ cells, width, height }: Region): boolean {
  return cells.length === width * height;
}

/** Visits a mask's regions in order. A region's `cells` last only until the next visit. */
export function forEachRegion(grid: Grid, mask: Mask, visit: (region: Region) => void): void {
  const unseen = mask.slice();
  const queue = new Int32Array(grid.area);
  const steps = sideSteps(grid);
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    let count = 1;
    let last = first;
    let left = grid.width;
    let right = 0;
    queue[0] = first;
    unseen[first] = 0;
    for (let head = 0; head < count; head++) {
      const cell = queue[head];
      last = Math.max(last, cell);
      left = Math.min(left, grid.colOf(cell));
      right = Math.max(right, grid.colOf(cell));
      for (const step of steps) {
        if (unseen[cell + step] === 0) continue;
        unseen[cell + step] = 0;
        queue[count++] = cell + step;
      }
    }
    const height = grid.rowOf(last) - grid.rowOf(first) + 1;
    visit({ first, cells: queue.subarray(0, count), width: right - left + 1, height });
  }
}

/** For each cell, the side of the largest square of the mask that has its bottom right there. */
export function squareSides({ width, area }: Grid, mask: Mask): Uint16Array {
  const sides = new Uint16Array(area);
  for (let cell = width + 1; cell < area; cell++) {
    if (mask[cell]) sides[cell] = 1 + Math.min(sides[cell - 1], sides[cell - width], sides[cell - width - 1]);
  }
  return sides;
}

/** The cells of a mask that lie in some block of it that is `side` cells each way. */
export function inBlocks(grid: Grid, mask: Mask, side: number): Mask {
  const covered = new Uint8Array(grid.area);
  squareSides(grid, mask).forEach((largest, cell) => {
    if (largest < side) return;
    for (let row = 0; row < side; row++) {
      for (let col = 0; col < side; col++) covered[cell - row * grid.width - col] = 1;
    }
  });
  return covered;
}

/** A row or column of a mask with a gap at each end: `width` cells from `start`, each `across` from the last. */
export interface Span {
  readonly start: Cell;
  readonly width: number;
  readonly across: number;
  /** The step at right angles to the span, down or to the right. */
  readonly along: number;
}

export function forEachSpan(grid: Grid, mask: Mask, visit: (span: Span) => void): void {
  for (const [across, along] of [
    [1, grid.width],
    [grid.width, 1],
  ]) {
    for (let start = 0; start < grid.area; start++) {
      if (!mask[start] || mask[start - across]) continue;
      let width = 1;
      while (mask[start + width * across]) width++;
      visit({ start, width, across, along });
    }
  }
}

/** How many of a span's cells are in the mask once it is moved by `shift`. */
export function countAt(mask: Mask, { start, width, across }: Span, shift: number): number {
  let count = 0;
  for (let place = 0; place < width; place++) count += mask[start + shift + place * across];
  return count;
}

/** Whether the mask holds the very same span, gaps and all, `shift` away. */
export function repeatsAt(mask: Mask, span: Span, shift: number): boolean {
  const start = span.start + shift;
  const closed = !mask[start - span.across] && !mask[start + span.width * span.across];
  return closed && countAt(mask, span, shift) === span.width;
}

/** How many like spans lie side by side, from this one on in steps of `step`. */
export function depthFrom(mask: Mask, span: Span, step: number): number {
  let depth = 1;
  while (repeatsAt(mask, span, depth * step)) depth++;
  return depth;
}
