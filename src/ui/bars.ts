import { type Canvas, type Style, textWidth } from "../view/canvas.js";
import type { KeyHint, Stat } from "../view/contract.js";
import type { Theme } from "../view/theme.js";

export interface Message {
  readonly text: string;
  readonly isProblem?: boolean;
}

export interface Heading {
  readonly title?: string;
  /** Shown after the title for as long as there is room, so the most important come first. */
  readonly details: readonly (Style & { readonly text: string })[];
  readonly stats: readonly Stat[];
}

const GAP = 2;

export function paintHeader(canvas: Canvas, theme: Theme, { title, details, stats }: Heading): void {
  canvas.fill(theme.panel);
  const statsWidth = stats.reduce(
    (total, [label, value]) => total + textWidth(label) + textWidth(value) + 1 + GAP,
    0,
  );
  let col = canvas.text(0, 1, title ?? "tilebox", { fg: theme.accent, bold: true });
  const statsStart = Math.max(col, canvas.width - 1 - statsWidth);
  for (const { text, ...style } of details) {
    if (col + GAP + textWidth(text) <= statsStart)
      col = canvas.text(0, col + GAP, text, { fg: theme.muted, ...style });
  }
  col = statsStart;
  for (const [label, value] of stats) {
    col = canvas.text(0, col + GAP, label, { fg: theme.muted });
    col = canvas.text(0, col + 1, value, { fg: theme.text, bold: theme.name !== "compact" });
  }
}

/** `hints` give way, last first, to `pinned`, which keeps to the right. A message replaces both. */
export function paintFooter(
  canvas: Canvas,
  theme: Theme,
  hints: readonly KeyHint[],
  message?: Message,
  pinned: readonly KeyHint[] = [],
): void {
  canvas.fill(theme.panel);
  if (message) {
    canvas.text(0, 1, message.text, {
      fg: message.isProblem ? theme.bad : theme.info,
      bold: message.isProblem,
    });
    return;
  }
  const pinnedStart = Math.max(
    1,
    canvas.width + 1 - pinned.reduce((total, hint) => total + hintWidth(hint), 0),
  );
  paintHints(canvas, theme, hints, 1, pinnedStart);
  paintHints(canvas, theme, pinned, pinnedStart, Infinity);
}

function hintWidth([keys, action]: KeyHint): number {
  return textWidth(keys) + 1 + textWidth(action) + GAP;
}

function paintHints(
  canvas: Canvas,
  theme: Theme,
  hints: readonly KeyHint[],
  start: number,
  end: number,
): void {
  let col = start;
  for (const hint of hints) {
    if (col + hintWidth(hint) > end) return;
    col = canvas.text(0, col, hint[0], { fg: theme.accent });
    col = canvas.text(0, col + 1, hint[1], { fg: theme.muted }) + GAP;
  }
}
