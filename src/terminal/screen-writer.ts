import type { Position } from "../core/grid.js";
import { Cells, INVERSE, SPACE, WIDE_TAIL } from "../view/canvas.js";
import { basic, brightness, type Color, type ColorDepth, DEFAULT_COLOR } from "../view/color.js";
import { reduceColor } from "../view/palette.js";
import { asciiCode } from "./ascii.js";
import { moveCursor } from "./cursor.js";
import { Pen } from "./pen.js";

/** Writing a few unchanged cells again is shorter than a sequence to skip them. */
const MAX_REWRITTEN = 3;

/** Remembers what a terminal shows, and turns each frame into only the bytes that change it. */
export class ScreenWriter {
  /** The last frame as it was painted, which spares unchanged cells any further work. */
  private painted = new Cells(0, 0);
  /** The same frame within the terminal's colours and characters. */
  private shown = new Cells(0, 0);
  private readonly pen = new Pen();
  private cursor: Position | undefined;

  constructor(
    private readonly depth: ColorDepth,
    private readonly ascii: boolean,
  ) {}

  /** The first frame, and any of a new size, clears the screen and is sent whole. */
  update(frame: Cells): string {
    const resized = frame.width !== this.shown.width || frame.height !== this.shown.height;
    let output = resized ? this.clear(frame) : "";
    const { codes, foregrounds, backgrounds, attributes } = frame;
    const { painted } = this;
    for (let index = 0; index < codes.length; index++) {
      const same =
        codes[index] === painted.codes[index] &&
        foregrounds[index] === painted.foregrounds[index] &&
        backgrounds[index] === painted.backgrounds[index] &&
        attributes[index] === painted.attributes[index];
      if (same) continue;
      painted.set(index, codes[index], foregrounds[index], backgrounds[index], attributes[index]);
      if (this.adapt(index)) output += this.send(index, codes[index + 1] === WIDE_TAIL && !this.ascii);
    }
    return output;
  }

  private clear({ width, height }: Cells): string {
    this.painted = new Cells(width, height);
    this.shown = new Cells(width, height);
    this.cursor = { row: 0, col: 0 };
    return `${this.pen.reset()}\x1b[H\x1b[J`;
  }

  /** Brings one shown cell into line with the painted one, and says whether it must be sent. */
  private adapt(index: number): boolean {
    const { painted, shown, depth } = this;
    const original = painted.codes[index];
    const code = this.ascii ? asciiCode(original === WIDE_TAIL ? SPACE : original) : original;
    const isBlank = code === SPACE && (painted.attributes[index] & INVERSE) === 0;
    const bg = reduceColor(painted.backgrounds[index], depth);
    const fg = isBlank ? DEFAULT_COLOR : this.legible(index, bg);
    const attributes = isBlank ? 0 : painted.attributes[index];
    const same =
      code === shown.codes[index] &&
      fg === shown.foregrounds[index] &&
      bg === shown.backgrounds[index] &&
      attributes === shown.attributes[index];
    shown.set(index, code, fg, bg, attributes);
    return !same && code !== WIDE_TAIL;
  }

  /** With few colours, text can land on its own background. Blocks are pixels, and may. */
  private legible(index: number, bg: Color): Color {
    const { codes, foregrounds, backgrounds } = this.painted;
    const fg = reduceColor(foregrounds[index], this.depth);
    const isBlock = codes[index] >= 0x2580 && codes[index] <= 0x259f && codes[index] !== 0x2591;
    if (fg !== bg || fg === DEFAULT_COLOR || isBlock || foregrounds[index] === backgrounds[index]) return fg;
    return basic(brightness(bg) < 50 ? 8 : 0);
  }

  private send(index: number, isWide: boolean): string {
    const { shown } = this;
    const row = Math.floor(index / shown.width);
    const col = index % shown.width;
    const { codes, foregrounds, backgrounds, attributes } = shown;
    const approach = this.rewriteUpTo(row, col) ?? moveCursor(this.cursor, { row, col });
    const style = this.pen.change(
      this.isBlank(index),
      foregrounds[index],
      backgrounds[index],
      attributes[index],
    );
    // Terminals disagree on where a wide character or the last column leaves the cursor.
    this.cursor = isWide || col + 1 === shown.width ? undefined : { row, col: col + 1 };
    return approach + style + String.fromCodePoint(codes[index]);
  }

  private rewriteUpTo(row: number, col: number): string | undefined {
    const { cursor, shown } = this;
    if (cursor?.row !== row || col < cursor.col || col - cursor.col > MAX_REWRITTEN) return undefined;
    let text = "";
    for (let index = row * shown.width + cursor.col; index < row * shown.width + col; index++) {
      const code = shown.codes[index];
      const suits = this.pen.suits(
        this.isBlank(index),
        shown.foregrounds[index],
        shown.backgrounds[index],
        shown.attributes[index],
      );
      if (code < SPACE || code > 126 || !suits) return undefined;
      text += String.fromCharCode(code);
    }
    return text;
  }

  private isBlank(index: number): boolean {
    return this.shown.codes[index] === SPACE && this.shown.attributes[index] === 0;
  }
}
