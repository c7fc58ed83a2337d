import { COL_STEP, type Direction, EAST, NORTH, ROW_STEP, SOUTH, WEST } from "./direction.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Position {
  readonly row: number;
  readonly col: number;
}

export interface Rect extends Position, Size {}

/** A cell's number in row-major order. Hot loops pass these around instead of positions. */
export type Cell = number;

export const NO_CELL: Cell = -1;

/** The geometry of a bounded grid. What the cells hold lives in arrays indexed by `Cell`. */
export class Grid implements Size {
  readonly area: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.area = width * height;
  }

  cellAt(row: number, col: number): Cell {
    return row * this.width + col;
  }

  rowOf(cell: Cell): number {
    return (cell / this.width) | 0;
  }

  colOf(cell: Cell): number {
    return cell % this.width;
  }

  positionOf(cell: Cell): Position {
    return { row: this.rowOf(cell), col: this.colOf(cell) };
  }

  contains(row: number, col: number): boolean {
    return row >= 0 && row < this.height && col >= 0 && col < this.width;
  }

  /** What to add to a cell to go one step, where the edge is known not to be in the way. */
  stride(direction: Direction): number {
    return ROW_STEP[direction] * this.width + COL_STEP[direction];
  }

  /** The next cell, or `NO_CELL` at the edge. */
  neighbour(cell: Cell, direction: Direction): Cell {
    switch (direction) {
      case NORTH:
        return cell >= this.width ? cell - this.width : NO_CELL;
      case EAST:
        return (cell + 1) % this.width !== 0 ? cell + 1 : NO_CELL;
      case SOUTH:
        return cell + this.width < this.area ? cell + this.width : NO_CELL;
      case WEST:
        return cell % this.width !== 0 ? cell - 1 : NO_CELL;
    }
  }

  /** The way from a cell to one beside it. */
  directionTo(from: Cell, to: Cell): Direction {
    if (to === from - this.width) return NORTH;
    if (to === from + this.width) return SOUTH;
    return to > from ? EAST : WEST;
  }

  /** Steps between two cells with nothing in the way. */
  distance(from: Cell, to: Cell): number {
    return Math.abs(this.rowOf(from) - this.rowOf(to)) + Math.abs(this.colOf(from) - this.colOf(to));
  }
}

export function rectContains(rect: Rect, row: number, col: number): boolean {
  return row >= rect.row && row < rect.row + rect.height && col >= rect.col && col < rect.col + rect.width;
}

/** One ASCII code for each cell, as a string for each row. */
export function textRows({ width, height }: Size, codes: Uint8Array): string[] {
  const text = new TextDecoder().decode(codes);
  const rows: string[] = [];
  for (let row = 0; row < height; row++) rows.push(text.slice(row * width, (row + 1) * width));
  return rows;
}
