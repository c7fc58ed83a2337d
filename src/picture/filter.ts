import type { Picture } from "./picture.js";

export const FILTERS = ["red", "green", "blue", "grey"] as const;
export type Filter = (typeof FILTERS)[number];

/** Keeps one channel and zeroes the others, or makes grey. */
export function applyFilter(picture: Picture, filter: Filter): Picture {
  const source = picture.pixels;
  const pixels = new Uint8Array(source.length);
  if (filter === "grey") {
    for (let at = 0; at < pixels.length; at += 3) {
      const grey = Math.floor((299 * source[at] + 587 * source[at + 1] + 114 * source[at + 2]) / 1000);
      pixels[at] = pixels[at + 1] = pixels[at + 2] = grey;
    }
  } else {
    for (let at = FILTERS.indexOf(filter); at < pixels.length; at += 3) pixels[at] = source[at];
  }
  return { ...picture, pixels };
}
