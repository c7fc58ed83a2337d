import { type Direction, directionOf } from "../../../src/core/direction.js";
import type { Size } from "../../../src/core/grid.js";
import type { Key } from "../../../src/core/rules.js";
import { grouped } from "../../../src/core/text.js";
import type { Canvas } from "../../../src/view/canvas.js";
import type { GameView, KeyHint, Stat, ViewHost } from "../../../src/view/contract.js";
import { centeredRect, paintPanel, paintStat } from "../../../src/view/widgets.js";
import type { Options } from "../options.js";
import { maxTile, type State } from "../rules.js";
import { paintBoard, paintLegend, type Scene } from "./board.js";
import { layOutBoard } from "./layout.js";
import { motionOf, SETTLE_MS, SLIDE_MS } from "./motion.js";

const SIDE_WIDTH = 26;

export class PlayView implements GameView {
  private shown: readonly number[];
  private lastMove: { before: readonly number[]; side: Direction; at: number } | undefined;

  constructor(private readonly host: ViewHost<Options, State>) {
    this.shown = [...host.state.cells];
  }

  changed(key: Key | undefined): void {
    const side = key === undefined ? undefined : directionOf(key);
    this.lastMove = side === undefined ? undefined : { before: this.shown, side, at: this.host.now() };
    this.shown = [...this.host.state.cells];
  }

  minimumSize(): Size {
    return { width: Math.max(12, this.host.options.size), height: Math.min(this.host.options.size, 8) };
  }

  stats(): Stat[] {
    return [["Score", grouped(this.host.state.score)]];
  }

  hints(): KeyHint[] {
    const { status } = this.host.state;
    const undo: KeyHint = ["u", "undo"];
    return status === "playing"
      ? [["wasd", "tilt"], undo]
      : status === "won"
        ? [["c", "go on"], undo]
        : [undo];
  }

  paint(canvas: Canvas): void {
    const { look, state, options, best } = this.host;
    const side = canvas.width >= 70 ? SIDE_WIDTH + 2 : 0;
    const layout = layOutBoard(options.size, { width: canvas.width - side, height: canvas.height }, look);
    const area = centeredRect(canvas, layout.width + side, layout.height);
    const board = canvas.region({ ...area, width: layout.width });
    paintBoard(board, this.scene(), layout, look);
    if (state.status !== "playing") {
      const text = state.status === "won" ? "  You win!  " : "  No moves left  ";
      board.centered(layout.height >> 1, text, { fg: look.theme.accent, inverse: true, bold: true });
    }
    if (side === 0) return;
    const rect = { row: area.row, col: area.col + layout.width + 2, width: SIDE_WIDTH, height: 6 };
    const panel = paintPanel(canvas, rect, look.theme);
    paintStat(panel, 0, "Score", grouped(state.score), look.theme);
    paintStat(panel, 1, "Best", grouped(Math.max(best.score ?? 0, state.score)), look.theme);
    paintStat(panel, 2, "Moves", grouped(state.moves), look.theme);
    paintStat(panel, 3, "Top tile", String(maxTile(state)), look.theme);
    if (layout.style === "mosaic")
      paintLegend(canvas.region({ ...rect, row: rect.row + 7 }), state.cells, look);
  }

  private scene(): Scene {
    const { host, lastMove } = this;
    const { grid, cells } = host.state;
    const age = lastMove ? host.now() - lastMove.at : Infinity;
    if (!lastMove || !host.look.animate || age >= SLIDE_MS + SETTLE_MS) return { grid, cells };
    host.requestFrame();
    return { grid, cells, moving: { motion: motionOf(grid, lastMove.before, lastMove.side, cells), age } };
  }
}
