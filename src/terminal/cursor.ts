import type { Position } from "../core/grid.js";

/** The shortest sequence that moves the cursor; `from` is null when its place is not known. */
export function moveCursor(from: Position | null, { row, col }: Position): string {
  const absolute = `\x1b[${row === 0 && col === 0 ? "" : row + 1}${col === 0 ? "" : `;${col + 1}`}H`;
  if (!from) return absolute;
  const down = row - from.row;
  const relative = alongColumn(down) + alongRow(from.col, col);
  return shorter(absolute, relative);
}

/** A vertical tab is a line feed that no pty rewrites. Neither it nor a reverse index scrolls, short of the edge. */
function alongColumn(down: number): string {
  if (down > 0 && down < 4) return "\v".repeat(down);
  return down === -1 ? "\x1bM" : step(down, "A", "B");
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
