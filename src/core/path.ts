import { type Direction, DIRECTION_KEYS } from "./direction.js";
import { type Cell, type Grid, NO_CELL } from "./grid.js";

export type CanStep = (to: Cell, from: Cell) => boolean;

/**
 * Breadth-first search that tries north, east, south and west in that order. It keeps its
 * memory between searches, so each costs only the cells that it reaches.
 */
export class PathSearch {
  private readonly queue: Int32Array;
  private readonly cameFrom: Int32Array;
  /** Steps from the start plus one; 0 where the last search did not reach. */
  private readonly depth: Int32Array;
  private reachedCount = 0;

  constructor(readonly grid: Grid) {
    this.queue = new Int32Array(grid.area);
    this.cameFrom = new Int32Array(grid.area);
    this.depth = new Int32Array(grid.area);
  }

  /** The nearest goal within `maxSteps`, or `NO_CELL`. With no `isGoal`, floods all that it can. */
  search(start: Cell, canStep: CanStep, isGoal?: (cell: Cell) => boolean, maxSteps = Infinity): Cell {
    const { queue, cameFrom, depth, grid } = this;
    for (let index = 0; index < this.reachedCount; index++) depth[queue[index]] = 0;
    queue[0] = start;
    depth[start] = 1;
    this.reachedCount = 1;
    for (let head = 0; head < this.reachedCount; head++) {
      const cell = queue[head];
      if (isGoal?.(cell)) return cell;
      if (depth[cell] > maxSteps) continue;
      for (let direction = 0; direction < 4; direction++) {
        const next = grid.neighbour(cell, direction as Direction);
        if (next === NO_CELL || depth[next] !== 0 || !canStep(next, cell)) continue;
        depth[next] = depth[cell] + 1;
        cameFrom[next] = cell;
        queue[this.reachedCount++] = next;
      }
    }
    return NO_CELL;
  }

  /** The cells that the last search reached, nearest first. Valid until the next search. */
  reached(): Int32Array {
    return this.queue.subarray(0, this.reachedCount);
  }

  /** Steps from the last search's start, or -1 where it did not reach. */
  stepsTo(cell: Cell): number {
    return this.depth[cell] - 1;
  }

  /** The cells from the last search's start to a cell that it reached, both included. */
  pathTo(goal: Cell): Cell[] {
    const path = new Array<Cell>(this.depth[goal]);
    for (let index = path.length - 1, cell = goal; index >= 0; index--, cell = this.cameFrom[cell]) {
      path[index] = cell;
    }
    return path;
  }
}

/** The WASD keys that walk a path, north up. */
export function keysAlong(grid: Grid, path: readonly Cell[]): string {
  return path
    .slice(1)
    .map((cell, index) => DIRECTION_KEYS[grid.directionTo(path[index], cell)])
    .join("");
}
