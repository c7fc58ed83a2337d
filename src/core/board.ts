import { InputError } from "./errors.js";
import { plural, quote } from "./text.js";

/** A square of numbers in row-major order, 0 for empty. */
export interface NumberBoard {
  readonly size: number;
  readonly cells: readonly number[];
}

/** Reads rows split by `/` or line breaks, or one flat list. `label` names the board in messages. */
export function parseBoard(text: string, label: string): NumberBoard {
  const rows = text
    .split(/[/\r\n]/)
    .map((row) => row.split(/[\s,;]+/).filter((cell) => cell !== ""))
    .filter((row) => row.length > 0);
  const words = rows.flat();
  if (words.length === 0) throw new InputError(`${label} is empty`);
  const stray = words.find((word) => !/^\d{1,15}$/.test(word));
  if (stray !== undefined) {
    throw new InputError(`${label} holds ${quote(stray)}; cells are whole numbers of up to 15 digits`);
  }
  const size = rows.length > 1 ? rows.length : Math.sqrt(words.length);
  if (!Number.isInteger(size))
    throw new InputError(`${label} has ${words.length} cells, which make no square`);
  const uneven = rows.length > 1 ? rows.findIndex((row) => row.length !== size) : -1;
  if (uneven >= 0) {
    const found = plural(rows[uneven].length, "cell");
    throw new InputError(`${label} is not square: it has ${size} rows, and row ${uneven + 1} has ${found}`);
  }
  return { size, cells: words.map(Number) };
}

export function boardRows({ size, cells }: NumberBoard): number[][] {
  const rows: number[][] = [];
  for (let start = 0; start < cells.length; start += size) rows.push(cells.slice(start, start + size));
  return rows;
}

/** The board as `--board` takes it. */
export function formatBoard(board: NumberBoard): string {
  return boardRows(board)
    .map((row) => row.join(" "))
    .join("/");
}

/** The board in right-aligned columns, which `parseBoard` reads back. */
export function boardLines(board: NumberBoard): string[] {
  const width = String(Math.max(...board.cells)).length;
  return boardRows(board).map((row) => row.map((cell) => String(cell).padStart(width)).join(" "));
}
