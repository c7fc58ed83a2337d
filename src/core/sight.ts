import { COL_STEP, ROW_STEP } from "./direction.js";
import type { Cell, Grid } from "./grid.js";

type IsOpaque = (cell: Cell) => boolean;
export type See = (cell: Cell, distanceSquared: number) => void;

/** The greatest squared distance within a radius. The extra half cell rounds the circle off. */
export function reachOf(radius: number): number {
  return radius * (radius + 1);
}

/**
 * Symmetric shadowcasting, as Albert Ford describes it: if one clear cell sees another, it is seen
 * back. Calls `see` once for each visible cell, the origin and the opaque cells that face it included.
 */
export function castSight(grid: Grid, origin: Cell, radius: number, isOpaque: IsOpaque, see: See): void {
  const row = grid.rowOf(origin);
  const col = grid.colOf(origin);
  const below = grid.height - 1 - row;
  const right = grid.width - 1 - col;
  const reach = reachOf(radius);
  see(origin, 0);
  for (let facing = 0; facing < 4; facing++) {
    const vertical = COL_STEP[facing] === 0;
    const toEdge = facing === 0 ? row : facing === 1 ? right : facing === 2 ? below : col;
    const quadrant: Quadrant = {
      origin,
      forward: ROW_STEP[facing] * grid.width + COL_STEP[facing],
      sideways: vertical ? 1 : grid.width,
      maxDepth: Math.min(radius, toEdge),
      minOffset: 0 - (vertical ? col : row),
      maxOffset: vertical ? right : below,
      ownsDiagonals: vertical,
      reach,
      isOpaque,
      see,
    };
    scan(quadrant, 1, -1, 1, 1, 1);
  }
}

/** A quarter of the view, in which a cell lies at a depth ahead and an offset to the side. */
interface Quadrant {
  readonly origin: Cell;
  readonly forward: number;
  readonly sideways: number;
  readonly maxDepth: number;
  readonly minOffset: number;
  readonly maxOffset: number;
  /** Neighbouring quadrants agree about their shared diagonal, so only one reports it. */
  readonly ownsDiagonals: boolean;
  readonly reach: number;
  readonly isOpaque: IsOpaque;
  readonly see: See;
}

/** Scans outwards between two slopes, each kept as a fraction so that no rounding breaks symmetry. */
function scan(
  quadrant: Quadrant,
  depth: number,
  lowRise: number,
  lowRun: number,
  highRise: number,
  highRun: number,
): void {
  const { origin, forward, sideways, maxDepth, ownsDiagonals, reach, isOpaque, see } = quadrant;
  for (; depth <= maxDepth; depth++) {
    // Adding `depth` keeps each dividend positive, so that truncation rounds the right way.
    const first = (((2 * depth * (lowRise + lowRun) + lowRun) / (2 * lowRun)) | 0) - depth;
    const last = depth - (((2 * depth * (highRun - highRise) + highRun) / (2 * highRun)) | 0);
    const start = Math.max(first, quadrant.minOffset);
    const end = Math.min(last, quadrant.maxOffset);
    // A clear cell is seen only if its centre lies between the slopes, which only the outer two can miss.
    const firstCentre = first * lowRun >= depth * lowRise ? first : first + 1;
    const lastCentre = last * highRun <= depth * highRise ? last : last - 1;
    const widest = ownsDiagonals ? depth : depth - 1;
    const limit = Math.min(reach, depth * depth + widest * widest);
    let cell = origin + depth * forward + start * sideways;
    let wasOpaque = true;
    for (let offset = start; offset <= end; offset++, cell += sideways) {
      const distance = depth * depth + offset * offset;
      if (isOpaque(cell)) {
        if (distance <= limit) see(cell, distance);
        if (!wasOpaque) scan(quadrant, depth + 1, lowRise, lowRun, 2 * offset - 1, 2 * depth);
        lowRise = 2 * offset + 1;
        lowRun = 2 * depth;
        wasOpaque = true;
      } else {
        if (distance <= limit && offset >= firstCentre && offset <= lastCentre) see(cell, distance);
        wasOpaque = false;
      }
    }
    if (wasOpaque) return;
  }
}
