import { attributesOf, type Canvas, type Style } from "./canvas.js";
import { DEFAULT_COLOR } from "./color.js";
import type { Look } from "./theme.js";

/** How one kind of thing on a map looks, and what a legend or the mouse calls it. */
export interface Tile extends Style {
  readonly name: string;
  readonly glyph: string;
  /** For terminals without Unicode, where `glyph` is not ASCII. */
  readonly ascii?: string;
}

export function glyphOf(tile: Tile, look: Look): string {
  return look.ascii ? (tile.ascii ?? tile.glyph) : tile.glyph;
}

export function paintTile(canvas: Canvas, row: number, col: number, tile: Tile, look: Look): void {
  canvas.put(
    row,
    col,
    glyphOf(tile, look).charCodeAt(0),
    tile.fg ?? DEFAULT_COLOR,
    tile.bg,
    attributesOf(tile),
  );
}
