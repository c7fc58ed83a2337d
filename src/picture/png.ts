import { PNG } from "pngjs";
import type { Picture } from "./picture.js";

const TRUECOLOR = 2;

export function encodePng({ width, height, pixels }: Picture): Uint8Array {
  const data = Buffer.from(pixels.buffer, pixels.byteOffset, pixels.length);
  const png = Object.assign(new PNG(), { width, height, data });
  return PNG.sync.write(png, { colorType: TRUECOLOR, inputColorType: TRUECOLOR, inputHasAlpha: false });
}
