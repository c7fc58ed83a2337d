import type { Position } from "../core/grid.js";

/**
 * The shortest sequence that moves the cursor; `from` is missing when its place is not known.
 * A line feed is sent only after a carriage return, since a pty may add one of its own.
 */
export function moveCursor(from: Position | undefined, { row, col }: Position): string {
  const absolute = `\x1b[${row === 0 && col === 0 ? "" : row + 1}${col === 0 ? "" : `;${col + 1}`}H`;
  if (!from) return absolute;
  const down = row - from.row;
  const relative = step(down, "A", "B") + alongRow(from.col, col);
  const byNewLine = down === 1 ? `\r\n${step(col, "D", "C")}` : absolute;
  return shorter(shorter(absolute, relative), byNewLine);
}

function alongRow(from: number, to: number): string {
  if (to === 0 && from !== 0) return "\r";
  if (to < from && from - to < 4) return "\b".repeat(from - to);
  return shorter(step(to - from, "D", "C"), `\x1b[${to + 1}G`);
}

function step(distance: number, backward: string, forward: string): string {
  if (distance === 0) return "";
  return `\x1b[${Math.abs(distance) === 1 ? "" : Math.abs(distance)}${distance < 0 ? backward : forward}`;
}

function shorter(first: string, second: string): string {
  return second.length < first.length ? second : first;
}
