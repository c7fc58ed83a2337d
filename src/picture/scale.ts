import type { Size } from "../core/grid.js";
import type { Picture } from "./picture.js";

/** The source pixels that one new pixel covers along an axis, and the share that each has in it. */
interface Span {
  readonly first: number;
  readonly shares: readonly number[];
}

function spansOf(start: number, length: number, count: number): Span[] {
  // In units of 1/count of a source pixel, so that all edges are whole numbers.
  return Array.from({ length: count }, (_, index) => {
    const from = start * count + index * length;
    const to = from + length;
    const first = Math.floor(from / count);
    const shares: number[] = [];
    for (let edge = first * count; edge < to; edge += count)
      shares.push((Math.min(to, edge + count) - Math.max(from, edge)) / length);
    return { first, shares };
  });
}

/** Crops an opaque picture to the square in its middle, and scales that to any size by area averaging. */
export function scaleSquare(picture: Picture, { width, height }: Size): Picture {
  const source = picture.pixels;
  const side = Math.min(picture.width, picture.height);
  const columns = spansOf((picture.width - side) >> 1, side, width);
  const pixels = new Uint8Array(3 * width * height);
  let at = 0;
  for (const rows of spansOf((picture.height - side) >> 1, side, height)) {
    for (const { first, shares } of columns) {
      let [red, green, blue] = [0.5, 0.5, 0.5];
      for (let row = 0; row < rows.shares.length; row++) {
        let from = 3 * ((rows.first + row) * picture.width + first);
        for (const share of shares) {
          const weight = share * rows.shares[row];
          red += weight * source[from++];
          green += weight * source[from++];
          blue += weight * source[from++];
        }
      }
      pixels[at++] = red;
      pixels[at++] = green;
      pixels[at++] = blue;
    }
  }
  return { width, height, pixels };
}
