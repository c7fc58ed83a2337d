import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import decode, { init } from "@jsquash/jpeg/decode.js";
import jpeg from "jpeg-js";
import type { Size } from "../core/grid.js";
import { InputError } from "../core/errors.js";
import { checkSize, MAX_MEGAPIXELS } from "./limits.js";
import { readOrientation, upright } from "./orientation.js";
import { fromRgba, type Picture } from "./picture.js";

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = Buffer.of(0xff, 0xd9);
const EXIF = 0xe1;
const EXIF_TAG = "Exif\0\0";
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const LAST_READABLE_FRAME = 0xc2;
/** Each 8x8 block takes at least one bit. */
const MOST_PIXELS_PER_BYTE = 8 * 64;
/** What jpeg-js needs at most, for CMYK with no subsampling. */
const MEMORY_PER_PIXEL = 32;
const MOZJPEG = "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm";
/** MozJPEG goes on after these warnings, and makes up the pixels that it could not read. */
const LOST_PIXELS = /premature end|bad huffman code|instead of RST/i;

interface Segment {
  readonly marker: number;
  readonly data: Buffer;
}

export async function decodeJpeg(file: Buffer): Promise<Picture> {
  const { segments, scan } = readSegments(file);
  const frame = segments.find(({ marker }) => FRAME_MARKERS.includes(marker));
  if (!frame) throw new Error("it has no frame header");
  if (frame.marker > LAST_READABLE_FRAME || frame.data[0] !== 8)
    throw new InputError("this JPEG is lossless, arithmetic-coded or 12-bit; save it as an ordinary one");
  const [height, width] = [frame.data.readUInt16BE(1), frame.data.readUInt16BE(3)];
  checkSize({ width, height });
  if (scan.indexOf(END_OF_IMAGE) * MOST_PIXELS_PER_BYTE < width * height) throw new Error("it is cut short");

  const isCmyk = frame.data[5] === 4;
  const picture = isCmyk ? decodeCmyk(file, { width, height }) : await decodeWithMozjpeg(file);
  const exif = segments.find(({ marker, data }) => marker === EXIF && data.indexOf(EXIF_TAG) === 0);
  return upright(picture, readOrientation(exif?.data.subarray(EXIF_TAG.length)));
}

async function decodeWithMozjpeg(file: Buffer): Promise<Picture> {
  const messages: string[] = [];
  // A new instance each time, since one that has failed cannot go on, and none gives memory back.
  const wasmBinary = new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(MOZJPEG))).buffer;
  await init({ wasmBinary, printErr: (message: string) => messages.push(message) });
  const image = await decode(new Uint8Array(file).buffer).catch(() => undefined);
  if (!image || messages.some((message) => LOST_PIXELS.test(message)))
    throw new Error(messages.at(-1) ?? "its pixel data does not decode");
  return fromRgba(image, new Uint8Array(image.data.buffer));
}

/** This build of MozJPEG reads no CMYK. jpeg-js does, though it is slower and less forgiving. */
function decodeCmyk(file: Buffer, size: Size): Picture {
  const { width, height, data } = jpeg.decode(file, {
    useTArray: true,
    formatAsRGBA: false,
    maxResolutionInMP: MAX_MEGAPIXELS,
    maxMemoryUsageInMB: 1 + ((size.width + 32) * (size.height + 32) * MEMORY_PER_PIXEL) / 2 ** 20,
  });
  return { width, height, pixels: data };
}

/** The segments before the first scan, and all that follows them. */
function readSegments(file: Buffer): { segments: Segment[]; scan: Buffer } {
  const segments: Segment[] = [];
  for (let at = 2; ;) {
    at = file.indexOf(0xff, at);
    while (at >= 0 && file[at + 1] === 0xff) at++;
    if (at < 0 || at + 4 > file.length) throw new Error("it is cut short");
    const marker = file[at + 1];
    if (marker === START_OF_SCAN) return { segments, scan: file.subarray(at) };
    const end = at + 2 + file.readUInt16BE(at + 2);
    if (end < at + 4) throw new Error(`no segment starts at byte ${at}`);
    segments.push({ marker, data: file.subarray(at + 4, end) });
    at = end;
  }
}
