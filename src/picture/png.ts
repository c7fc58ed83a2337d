import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { checkSize } from "./limits.js";
import { readOrientation, upright } from "./orientation.js";
import { asBuffer, fromRgba, type Picture } from "./picture.js";

const TRUECOLOR = 2;
const TRUECOLOR_WITH_ALPHA = 6;
const CHANNELS_BY_COLOR_TYPE = [1, 0, 3, 1, 2, 0, 4];
const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;
/** Each pass's first column, first row, and steps across and down. */
const ONE_PASS = [[0, 0, 1, 1]];
const INTERLACED_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Chunk {
  readonly type: string;
  readonly data: Buffer;
  readonly end: number;
}

export function encodePng({ width, height, pixels, alpha }: Picture): Uint8Array {
  const colorType = alpha ? TRUECOLOR_WITH_ALPHA : TRUECOLOR;
  const png = Object.assign(new PNG(), {
    width,
    height,
    data: asBuffer(alpha ? interleave(pixels, alpha) : pixels),
  });
  return PNG.sync.write(png, { colorType, inputColorType: colorType, inputHasAlpha: alpha !== undefined });
}

function interleave(pixels: Uint8Array, alpha: Uint8Array): Uint8Array {
  const rgba = new Uint8Array(4 * alpha.length);
  for (let at = 0; at < rgba.length; at++) rgba[at] = at % 4 === 3 ? alpha[at >> 2] : pixels[at - (at >> 2)];
  return rgba;
}

export function decodePng(file: Buffer): Picture {
  const chunks = readChunks(file);
  const dataOf = (wanted: string): Buffer[] =>
    chunks.flatMap(({ type, data }) => (type === wanted ? [data] : []));
  if (chunks[0].type === "CgBI") throw new Error("it is Apple's own variant, made for iOS apps");
  if (chunks[0].type !== "IHDR" || dataOf("IHDR").length > 1)
    throw new Error("it must have one header, first");
  checkPixelData(chunks[0].data, Buffer.concat(dataOf("IDAT")));
  // pngjs refuses anything after the last chunk, where phones and editors do leave things.
  const png = PNG.sync.read(file.subarray(0, chunks[chunks.length - 1].end));
  return upright(fromRgba(png, png.data), readOrientation(dataOf("eXIf")[0]));
}

function readChunks(file: Buffer): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE_BYTES; chunks.at(-1)?.type !== "IEND";) {
    const end = start + CHUNK_OVERHEAD + (start + 4 <= file.length ? file.readUInt32BE(start) : 0);
    if (end > file.length) throw new Error("it is cut short");
    const type = file.toString("latin1", start + 4, start + 8);
    if (!/^[a-z]{4}$/i.test(type)) throw new Error(`no chunk starts at byte ${start}`);
    chunks.push({ type, data: file.subarray(start + 8, end - 4), end });
    start = end;
  }
  return chunks;
}

/** pngjs trusts the header: it would allocate for missing data, and inflate any amount of extra. */
function checkPixelData(header: Buffer, compressed: Buffer): void {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  checkSize({ width, height });
  const bitsPerPixel = header[8] * CHANNELS_BY_COLOR_TYPE[header[9]];
  if (!(bitsPerPixel >= 1 && bitsPerPixel <= 64)) throw new Error("its colour type or bit depth is unknown");
  const expected = (header[12] ? INTERLACED_PASSES : ONE_PASS).reduce((sum, [col, row, across, down]) => {
    const columns = Math.ceil((width - col) / across);
    return columns > 0
      ? sum + Math.ceil((height - row) / down) * (1 + Math.ceil((columns * bitsPerPixel) / 8))
      : sum;
  }, 0);
  try {
    if (inflateSync(compressed, { maxOutputLength: 2 * expected }).length >= expected) return;
  } catch {
    throw new Error("its pixel data does not unpack");
  }
  throw new Error("it holds fewer pixels than its header says");
}
