import type { Cell } from "../../../src/core/grid.js";
import type { Task } from "./task.js";

// Tuned on random boards of sizes 5 to 8. The first three are in sixteenths of a move.
const STEP = 16;
const CONFLICT = 72;
const BLANK_STEP = 30;
const WEIGHT_PER_STEP_OUT = 0.07;

/**
 * How bad a board looks to the beam. It is no lower bound: far tiles count for more than their distance,
 * as do tiles whose homes are finished first, and two that are in their own line but in the wrong order.
 */
export class Disorder {
  private readonly area: number;
  private readonly size: number;
  /** For a tile in a cell, at `tile * area + cell`. */
  private readonly costs: Int32Array;
  private readonly conflictCosts: Int32Array;
  private readonly rows: Uint8Array;
  private readonly cols: Uint8Array;

  constructor(
    private readonly task: Task,
    private readonly urgent: readonly Cell[],
  ) {
    const { grid, distances, blankHome } = task;
    const area = (this.area = grid.area);
    this.size = grid.width;
    this.rows = task.tiles.map((_, cell) => grid.rowOf(cell));
    this.cols = task.tiles.map((_, cell) => grid.colOf(cell));
    this.costs = new Int32Array(area * area);
    this.conflictCosts = new Int32Array(area);
    for (let tile = 0; tile < area; tile++) {
      const weight = 1 + WEIGHT_PER_STEP_OUT * grid.distance(tile, blankHome);
      this.conflictCosts[tile] = (CONFLICT * weight) / 2;
      for (let at = tile * area; at < (tile + 1) * area; at++)
        this.costs[at] = STEP * weight * distances[at] * Math.sqrt(distances[at]);
    }
  }

  /** What it adds when the tile at `from` slides to `to`, on the board that starts at `base`. */
  change(boards: Uint8Array, base: number, from: Cell, to: Cell): number {
    const { area, rows, cols } = this;
    const tile = boards[base + from];
    const change = this.costs[tile * area + to] - this.costs[tile * area + from];
    const lines = rows[from] === rows[to] ? cols : rows;
    if (lines[to] === lines[tile]) return change + this.conflicts(boards, base, tile, to, lines);
    if (lines[from] === lines[tile]) return change - this.conflicts(boards, base, tile, from, lines);
    return change;
  }

  /** Draws the blank to the first urgent tile that is not home. Negative when all of them are. */
  errand(boards: Uint8Array, base: number, blank: Cell): number {
    for (const tile of this.urgent) {
      if (boards[base + tile] === tile) continue;
      let cell = 0;
      while (boards[base + cell] !== tile) cell++;
      return BLANK_STEP * this.task.distances[blank * this.area + cell];
    }
    return -1;
  }

  private conflicts(boards: Uint8Array, base: number, tile: number, place: Cell, lines: Uint8Array): number {
    const { size, conflictCosts } = this;
    const line = lines[tile];
    const stride = lines === this.cols ? size : 1;
    let total = 0;
    for (let count = 0, cell = stride === 1 ? line * size : line; count < size; count++, cell += stride) {
      const other = boards[base + cell];
      if (lines[other] !== line || other === this.task.blankHome) continue;
      if (other < tile !== cell < place) total += conflictCosts[tile] + conflictCosts[other];
    }
    return total;
  }
}
