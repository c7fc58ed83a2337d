import type { Picture } from "./picture.js";

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** The orientation, 1 to 8, in an EXIF block's TIFF data. A damaged block counts as 1, upright. */
export function readOrientation(tiff: Buffer | undefined): number {
  if (!tiff || tiff.length < 8) return 1;
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const littleEndian = tiff.toString("latin1", 0, 2) === "II";
  const directory = view.getUint32(4, littleEndian);
  if (directory + 2 > tiff.length) return 1;
  const end = Math.min(tiff.length, directory + 2 + ENTRY_BYTES * view.getUint16(directory, littleEndian));
  for (let entry = directory + 2; entry + ENTRY_BYTES <= end; entry += ENTRY_BYTES) {
    if (view.getUint16(entry, littleEndian) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(entry + 8, littleEndian);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
  }
  return 1;
}

/** Turns and mirrors a picture stored with this EXIF orientation. */
export function upright(picture: Picture, orientation: number): Picture {
  if (orientation === 1) return picture;
  const isSideways = orientation >= 5;
  const backwardsInRows = [2, 3, 7, 8].includes(orientation);
  const backwardsInColumns = [3, 4, 6, 7].includes(orientation);
  const alongRow = backwardsInRows ? -1 : 1;
  const alongColumn = backwardsInColumns ? -picture.width : picture.width;
  const corner =
    (backwardsInRows ? picture.width - 1 : 0) +
    (backwardsInColumns ? (picture.height - 1) * picture.width : 0);
  const [width, height] = isSideways ? [picture.height, picture.width] : [picture.width, picture.height];
  const [right, down] = isSideways ? [alongColumn, alongRow] : [alongRow, alongColumn];

  const rearranged = (source: Uint8Array, channels: number): Uint8Array => {
    const result = new Uint8Array(source.length);
    for (let row = 0, at = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const from = (corner + row * down + col * right) * channels;
        for (let channel = 0; channel < channels; channel++) result[at++] = source[from + channel];
      }
    }
    return result;
  };
  return {
    width,
    height,
    pixels: rearranged(picture.pixels, 3),
    alpha: picture.alpha && rearranged(picture.alpha, 1),
  };
}
