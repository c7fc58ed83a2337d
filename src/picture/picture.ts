import type { Size } from "../core/grid.js";

/** Red, green and blue bytes for each pixel, in row-major order from the top left. */
export interface Picture extends Size {
  readonly pixels: Uint8Array;
}
