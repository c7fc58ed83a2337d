import type { Direction } from "../../../src/core/direction.js";
import { type Cell, type Grid, NO_CELL, type Position, type Size } from "../../../src/core/grid.js";

/** A level turned so that `facing` is up. */
export class Projection implements Size {
  readonly width: number;
  readonly height: number;
  private readonly origin: Cell;
  private readonly down: number;
  private readonly across: number;

  constructor(
    private readonly grid: Grid,
    private readonly facing: Direction,
  ) {
    const isSideways = facing % 2 === 1;
    this.width = isSideways ? grid.height : grid.width;
    this.height = isSideways ? grid.width : grid.height;
    this.origin = [0, grid.width - 1, grid.area - 1, grid.area - grid.width][facing];
    this.down = [grid.width, -1, -grid.width, 1][facing];
    this.across = [1, grid.width, -1, -grid.width][facing];
  }

  cellAt(row: number, col: number): Cell {
    const isInside = row >= 0 && row < this.height && col >= 0 && col < this.width;
    return isInside ? this.origin + row * this.down + col * this.across : NO_CELL;
  }

  positionOf(cell: Cell): Position {
    const { row, col } = this.grid.positionOf(cell);
    switch (this.facing) {
      case 0:
        return { row, col };
      case 1:
        return { row: this.height - 1 - col, col: row };
      case 2:
        return { row: this.height - 1 - row, col: this.width - 1 - col };
      case 3:
        return { row: col, col: this.width - 1 - row };
    }
  }
}
