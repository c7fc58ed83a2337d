import { InputError } from "../core/errors.js";
import { printable } from "../core/text.js";
import { decodeBmp } from "./bmp.js";
import { decodeJpeg } from "./jpeg.js";
import { asBuffer, type Picture } from "./picture.js";
import { decodePng } from "./png.js";

interface Format {
  readonly name: string;
  /** Matches the start of the file, read as Latin-1. */
  readonly signature: RegExp;
  readonly decode?: (file: Buffer) => Picture | Promise<Picture>;
}

const FORMATS: readonly Format[] = [
  { name: "PNG", signature: /^\x89PNG\r\n\x1a\n/, decode: decodePng },
  { name: "JPEG", signature: /^\xff\xd8\xff/, decode: decodeJpeg },
  { name: "BMP", signature: /^BM.{13}\0\0\0/s, decode: decodeBmp },
  { name: "GIF", signature: /^GIF8[79]a/ },
  { name: "WebP", signature: /^RIFF....WEBP/s },
  { name: "AVIF", signature: /^....ftyp(avi[fs]|mif1.{4,16}avif)/s },
  { name: "HEIC", signature: /^....ftyp(he[iv][cxms]|m[is]f1)/s },
  { name: "MP4 or QuickTime", signature: /^....ftyp/s },
  { name: "TIFF or camera raw", signature: /^(II[*+]\0|MM\0[*+])/ },
  { name: "JPEG XL", signature: /^(\xff\x0a|\0\0\0\x0cJXL )/ },
  { name: "JPEG 2000", signature: /^(\xff\x4f\xff\x51|\0\0\0\x0cjP)/ },
  { name: "Photoshop", signature: /^8BPS/ },
  { name: "ICO", signature: /^\0\0\x01\0/ },
  { name: "Netpbm", signature: /^P[1-7]\s/ },
  { name: "PDF", signature: /^%PDF-/ },
  { name: "HTML", signature: /<(!doctype )?html[\s>]/i },
  { name: "SVG", signature: /<svg[\s>]/ },
];

/** Reads a PNG, JPEG or BMP, known by its contents, and turns it upright. Any fault is an `InputError`. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  if (bytes.length === 0) throw new InputError("the file is empty");
  const file = asBuffer(bytes);
  const start = file.toString("latin1", 0, 1024);
  const format = FORMATS.find(({ signature }) => signature.test(start));
  if (!format) throw new InputError("this is not a PNG, JPEG or BMP picture");
  if (!format.decode)
    throw new InputError(`this file is ${format.name}, which is not read; save it as PNG, JPEG or BMP`);
  try {
    return await format.decode(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    // Only a plain Error says anything of the file. The rest are a decoder stumbling.
    const reason = error instanceof Error && error.name === "Error" ? `: ${printable(error.message)}` : "";
    throw new InputError(`this ${format.name} is damaged${reason}`);
  }
}
