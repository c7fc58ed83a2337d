import type { Position, Size } from "../../../src/core/grid.js";
import { MAX_COORDINATE } from "../../../src/core/world-file.js";
import { Camera } from "../../../src/view/camera.js";
import { type Canvas, SPACE } from "../../../src/view/canvas.js";
import { basic, type Color, mix } from "../../../src/view/color.js";
import type { Look } from "../../../src/view/theme.js";
import { glyphOf } from "../actor.js";
import { isScenery } from "../board.js";
import type { World } from "../world.js";
import { paintActor, SMALLEST_ZOOM, type Zoom, ZOOMS } from "./sprites.js";

/** Room for the row and column numbers. */
const MARGIN = { width: 2, height: 1 };
const SIGNED_MARGIN = { width: 3, height: 1 };
const UNBOUNDED: Size = { width: 2 * MAX_COORDINATE + 1, height: 2 * MAX_COORDINATE + 1 };

/** The part of the world that is on screen. */
export class Stage {
  private readonly camera = new Camera();
  private chosenZoom: Zoom | undefined;
  private zoom = SMALLEST_ZOOM;
  /** The cells shown, and where the first of them is on the canvas. */
  private window = { row: 0, col: 0, width: 1, height: 1 };
  private corner: Position = { row: 0, col: 0 };

  paint(canvas: Canvas, world: World, cursor: Position, look: Look): void {
    this.frame(canvas, world, cursor, look);
    const { window, corner, zoom } = this;
    const style = (isCursor: boolean): { fg: Color } => ({
      fg: isCursor ? look.theme.accent : look.theme.muted,
    });
    // Numbers keep their last two digits, and at the smallest zoom only every other column has one.
    const label = (index: number): string => String(index % 100);
    for (let y = 0; y < window.height; y++) {
      const row = window.row + y;
      const top = corner.row + y * zoom.height;
      canvas.text(
        top + ((zoom.height - 1) >> 1),
        corner.col - 3,
        label(row).padStart(3),
        style(row === cursor.row),
      );
      for (let x = 0; x < window.width; x++) {
        const col = window.col + x;
        const left = corner.col + x * zoom.width;
        if (y === 0 && (zoom.width > 2 || col % 2 === 0)) {
          canvas.text(
            top - 1,
            left + zoom.width / 2 - (col < 0 ? 2 : 1),
            label(col),
            style(col === cursor.col),
          );
        }
        paintCell(
          canvas,
          top,
          left,
          world,
          { row, col },
          zoom,
          look,
          row === cursor.row && col === cursor.col,
        );
      }
    }
  }

  /** The cell under a place on the canvas. */
  cellAt(place: Position): Position | undefined {
    const { window, corner, zoom } = this;
    const y = Math.floor((place.row - corner.row) / zoom.height);
    const x = Math.floor((place.col - corner.col) / zoom.width);
    const isShown = y >= 0 && y < window.height && x >= 0 && x < window.width;
    return isShown ? { row: window.row + y, col: window.col + x } : undefined;
  }

  /** Slides the window by a third of itself, and returns how many cells that is. */
  pan(down: number, right: number): Position {
    const shift = {
      row: down * Math.ceil(this.window.height / 3),
      col: right * Math.ceil(this.window.width / 3),
    };
    this.camera.row += shift.row;
    this.camera.col += shift.col;
    return shift;
  }

  cycleZoom(): void {
    this.chosenZoom = ZOOMS[(ZOOMS.indexOf(this.zoom) + 1) % ZOOMS.length];
  }

  private frame(canvas: Size, { bounds }: World, cursor: Position, look: Look): void {
    const margin = bounds ? MARGIN : SIGNED_MARGIN;
    const room = { width: canvas.width - margin.width, height: canvas.height - margin.height };
    const extent = bounds ?? UNBOUNDED;
    const fitting = ZOOMS.find(
      ({ width, height }) => extent.width * width <= room.width && extent.height * height <= room.height,
    );
    const zoom = (this.zoom =
      this.chosenZoom ?? (look.theme.name === "compact" ? undefined : fitting) ?? SMALLEST_ZOOM);
    const width = Math.max(1, Math.min(extent.width, Math.floor(room.width / zoom.width)));
    const height = Math.max(1, Math.min(extent.height, Math.floor(room.height / zoom.height)));
    const offset = bounds ? 0 : MAX_COORDINATE;
    this.camera.follow({ row: cursor.row + offset, col: cursor.col + offset }, { width, height }, extent);
    this.window = { row: this.camera.row - offset, col: this.camera.col - offset, width, height };
    this.corner = {
      row: margin.height + ((room.height - height * zoom.height) >> 1),
      col: margin.width + ((room.width - width * zoom.width) >> 1),
    };
  }
}

export function paintCell(
  canvas: Canvas,
  top: number,
  left: number,
  world: World,
  cell: Position,
  zoom: Zoom,
  look: Look,
  isCursor = false,
): void {
  const { theme } = look;
  const hasSquares = look.depth >= 8 && theme.name !== "compact";
  const square = (cell.row + cell.col) & 1 ? theme.panel : mix(theme.background, theme.panel, 0.5);
  const ground = !hasSquares
    ? theme.background
    : isCursor
      ? mix(theme.background, theme.accent, 0.4)
      : square;
  for (let y = 0; y < zoom.height; y++) {
    for (let x = 0; x < zoom.width; x++) canvas.put(top + y, left + x, SPACE, ground, ground);
  }
  const actor = world.at(cell);
  const [row, col] = [top + ((zoom.height - 1) >> 1), left + zoom.width / 2 - 1];
  if (actor) paintActor(canvas, top, left, actor, zoom, look);
  else if (!hasSquares) canvas.text(row, col, ".", { fg: look.depth === 4 ? basic(8) : theme.muted });
  if (!isCursor) return;
  const style = { fg: theme.accent, bold: true };
  if (zoom.width > 2 && !hasSquares) {
    canvas.text(row, left, "[", style);
    canvas.text(row, left + zoom.width - 1, "]", style);
  } else if (zoom.width === 2 && (!actor || isScenery(actor))) {
    canvas.text(row, col, actor ? `${glyphOf(actor.kind)}]` : "[]", style);
  }
}
