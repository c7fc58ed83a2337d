import { type Cell, type Rect, rectContains } from "../../../src/core/grid.js";
import type { Task } from "./task.js";

/**
 * The order in which to finish a board: outer rows and columns in turn, on the sides away from the
 * blank's home, and last the three tiles of the 2x2 around it.
 */
export function peel({ grid, tiles, blankHome }: Task): Cell[][] {
  const cellsOf = (rect: Rect): Cell[] =>
    [...tiles.keys()].filter((cell) => rectContains(rect, grid.rowOf(cell), grid.colOf(cell)));
  const lines: Cell[][] = [];
  let rest: Rect = { row: 0, col: 0, width: grid.width, height: grid.height };
  while (rest.width > 2 || rest.height > 2) {
    const { row, col, width, height } = rest;
    const smaller =
      height >= width
        ? {
            ...rest,
            height: height - 1,
            row: 2 * (grid.rowOf(blankHome) - row) >= height - 1 ? row + 1 : row,
          }
        : { ...rest, width: width - 1, col: 2 * (grid.colOf(blankHome) - col) >= width - 1 ? col + 1 : col };
    const kept = cellsOf(smaller);
    lines.push(cellsOf(rest).filter((cell) => !kept.includes(cell)));
    rest = smaller;
  }
  return [...lines, cellsOf(rest).filter((cell) => cell !== blankHome)];
}
