import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { IBufferCell, Terminal } from "@xterm/headless";
import type { TextProps } from "ink";
import { feed, newEmulator, type Response, SIZE, Tape } from "./tape.js";

const APP = fileURLToPath(new URL("stock-ink.js", import.meta.url));
/** Longer than Ink's throttle, which would otherwise count against it. */
export const QUIET_MS = 36;

type Run = TextProps & { text: string };

/** Shows the screens that our output drew, first `opening` and then each frame, through stock Ink. */
export async function throughStockInk(opening: string, ours: readonly Response[]): Promise<Response[]> {
  const emulator = newEmulator();
  const screens: Run[][][] = [];
  for (const text of [opening, ...ours.flatMap(({ frames }) => frames.map((frame) => frame.text))]) {
    await feed(emulator, text);
    screens.push(runsOn(emulator));
  }
  const prepare = (folder: string): string[] => {
    writeFileSync(join(folder, "frames.json"), JSON.stringify(screens));
    return [APP, join(folder, "frames.json")];
  };
  const tape = new Tape(process.execPath, prepare, { NODE_ENV: "production" });
  try {
    await tape.started("pause");
    const responses: Response[] = [];
    while (responses.length < screens.length - 1) responses.push(await tape.press(".", QUIET_MS));
    return responses;
  } finally {
    await tape.close();
  }
}

/** Each row as the fewest runs of one style, which is the kindest form for Ink. */
function runsOn({ buffer }: Terminal): Run[][] {
  return Array.from({ length: SIZE.rows }, (_, row) => {
    const runs: Run[] = [];
    for (let col = 0; col < SIZE.cols; col++) {
      const cell = buffer.active.getLine(row)?.getCell(col);
      if (!cell || cell.getWidth() === 0) continue;
      const run = runOf(cell);
      const last = runs.at(-1);
      if (last && joins(last, run)) last.text += run.text;
      else runs.push(run);
    }
    return runs;
  });
}

function joins(last: Run, next: Run): boolean {
  if (last.backgroundColor !== next.backgroundColor || last.inverse !== next.inverse) return false;
  const isBlank = next.text === " " && !next.inverse;
  return isBlank || (last.color === next.color && last.bold === next.bold && last.dimColor === next.dimColor);
}

function runOf(cell: IBufferCell): Run {
  const text = cell.getChars() || " ";
  const backgroundColor = cell.isBgDefault() ? undefined : colorName(cell.getBgColor(), cell.isBgRGB());
  const inverse = cell.isInverse() !== 0;
  if (text === " " && !inverse) return { text, backgroundColor, inverse };
  const color = cell.isFgDefault() ? undefined : colorName(cell.getFgColor(), cell.isFgRGB());
  return { text, backgroundColor, inverse, color, bold: cell.isBold() !== 0, dimColor: cell.isDim() !== 0 };
}

function colorName(color: number, isRgb: boolean): string {
  return isRgb ? `#${color.toString(16).padStart(6, "0")}` : `ansi256(${color})`;
}
