import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { encodeBmp } from "../../src/picture/bmp.js";
import { decodePicture } from "../../src/picture/decode.js";
import { flatten } from "../../src/picture/picture.js";
import { encodePng } from "../../src/picture/png.js";
import { difference, fixture, fixturePath, flag } from "./support.js";

function edited(name: string, edit: (file: Buffer) => void) {
  const file = fixture(name);
  edit(file);
  return file;
}

describe("pictures as people have them", () => {
  test.each([
    ...["rgb", "rgb16", "palette", "interlaced", "palette2-interlaced", "orientation6"].map(
      (name) => `${name}.png`,
    ),
    ...["rgb24", "rgb32", "v5", "palette4", "palette8", "rle8", "rgb555", "rgb565"].map(
      (name) => `${name}.bmp`,
    ),
  ])("%s is read exactly", async (name) => {
    expect(await decodePicture(fixture(name))).toEqual(flag());
  });

  test.each([
    ...["baseline", "subsampled", "progressive", "restarts", "progressive-restarts", "cmyk", "ycck", "rgb"],
    ...[2, 3, 4, 5, 6, 7, 8].map((orientation) => `orientation${orientation}`),
  ])("%s.jpg is read upright, in its own colours", async (name) => {
    // Subsampled colour blurs the edges.
    expect(difference(await decodePicture(fixture(`${name}.jpg`)), flag())).toBeLessThan(5);
  });

  test.each(["grey16.png", "grey.jpg"])("%s is grey", async (name) => {
    const grey = flag(([red, green, blue]) =>
      Array(3).fill(Math.round(0.299 * red + 0.587 * green + 0.114 * blue)),
    );
    expect(difference(await decodePicture(fixture(name)), grey)).toBeLessThan(1);
  });

  test("mono.bmp is black and white", async () => {
    expect(await decodePicture(fixture("mono.bmp"))).toEqual(
      flag((color) => (color.includes(0) ? [0, 0, 0] : color)),
    );
  });

  test.each(["alpha.png", "alpha16.png", "palette-alpha.png", "colour-key.png", "alpha.bmp"])(
    "the backdrop shows through %s",
    async (name) => {
      expect(flatten(await decodePicture(fixture(name)), 9)).toEqual(
        flag((color) => (color.includes(0) ? color : [9, 9, 9])),
      );
    },
  );

  test("a top-down BMP", async () => {
    const file = fixture("rgb24.bmp");
    file.writeInt32LE(-24, 22);
    const rows = Array.from({ length: 24 }, (_, row) => file.subarray(54 + 112 * row, 54 + 112 * (row + 1)));
    expect(await decodePicture(Buffer.concat([file.subarray(0, 54), ...rows.reverse()]))).toEqual(flag());
  });

  test("a BMP in 4-bit runs", async () => {
    const plain = fixture("palette4.bmp");
    const rows = Array.from({ length: 24 }, (_, row) => [
      16,
      plain[118 + 20 * row],
      21,
      plain[126 + 20 * row],
      0,
      0,
    ]);
    const file = Buffer.concat([plain.subarray(0, 118), Buffer.from([...rows.flat(), 0, 1])]);
    file.writeUInt32LE(2, 30);
    file.writeUInt32LE(file.length - 118, 34);
    expect(await decodePicture(file)).toEqual(flag());
  });

  test("a 32-bit BMP whose long header has no masks", async () => {
    expect(await decodePicture(edited("alpha.bmp", (file) => file.fill(0, 30, 34).fill(0, 54, 70)))).toEqual(
      flag(),
    );
  });

  test.each(["rgb.png", "baseline.jpg", "rgb24.bmp"])(
    "bytes after the end of %s are ignored",
    async (name) => {
      const file = Buffer.concat([fixture(name), Buffer.from("a motion photo's video")]);
      expect(await decodePicture(file)).toEqual(await decodePicture(fixture(name)));
    },
  );

  test("what is written reads back, alpha included in a PNG", async () => {
    const sizes = fc.integer({ min: 1, max: 9 });
    const pictures = fc.tuple(sizes, sizes).chain(([width, height]) => {
      const bytes = (count) => fc.uint8Array({ minLength: count, maxLength: count, max: 254 });
      return fc.tuple(fc.constant({ width, height }), bytes(3 * width * height), bytes(width * height));
    });
    await fc.assert(
      fc.asyncProperty(pictures, async ([size, pixels, alpha]) => {
        expect(await decodePicture(encodeBmp({ ...size, pixels }))).toEqual({ ...size, pixels });
        expect(await decodePicture(encodePng({ ...size, pixels }))).toEqual({ ...size, pixels });
        expect(await decodePicture(encodePng({ ...size, pixels, alpha }))).toEqual({
          ...size,
          pixels,
          alpha,
        });
      }),
    );
  });
});

describe("refusals", () => {
  test.each([
    ["", "the file is empty"],
    ["BMW parts list, 2024", "not a PNG, JPEG or BMP"],
    ["GIF89a", "this file is GIF"],
    ["RIFF\0\0\0\0WEBPVP8 ", "this file is WebP"],
    ["\0\0\0\x18ftypheic\0\0\0\0", "this file is HEIC"],
    ["\0\0\0\x18ftypavif\0\0\0\0", "this file is AVIF"],
    ["II*\0", "this file is TIFF"],
    ['<?xml version="1.0"?>\n<svg xmlns="">', "this file is SVG"],
    ["<!DOCTYPE html><title>404</title>", "this file is HTML"],
  ])("%j: %s", async (start, message) => {
    await expect(decodePicture(Buffer.from(start, "latin1"))).rejects.toThrow(message);
  });

  test("an OS/2 BMP is named", async () => {
    await expect(decodePicture(fixture("os2.bmp"))).rejects.toThrow("OS/2");
  });

  const resized = (side: number) => [
    edited("rgb.png", (file) => [16, 20].forEach((at) => file.writeUInt32BE(side, at))),
    edited("rgb24.bmp", (file) => [18, 22].forEach((at) => file.writeUInt32LE(side, at))),
    edited("baseline.jpg", (file) =>
      [5, 7].forEach((at) => file.writeUInt16BE(side, file.indexOf("ffc0", 0, "hex") + at)),
    ),
  ];

  test("a size over the limit is refused from the header", async () => {
    for (const file of resized(60_000))
      await expect(decodePicture(file)).rejects.toThrow("60000x60000, over the limit of 65 megapixels");
  });

  test("a size that the data cannot fill is refused before room is made for it", async () => {
    for (const file of resized(8000)) {
      const before = process.memoryUsage().arrayBuffers;
      await expect(decodePicture(file)).rejects.toThrow(/is damaged: .*(fewer pixels|short)/);
      expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1e6);
    }
  });

  const names = readdirSync(fixturePath(""));

  test.each(names)("%s is refused when it is cut short", async (name) => {
    const file = fixture(name);
    for (const length of [3, 20, 60, file.length >> 1, file.length - 20])
      await expect(decodePicture(file.subarray(0, length))).rejects.toThrow(InputError);
  });

  test("a damaged byte gives a whole picture or a one-line complaint", async () => {
    const damage = [fc.constantFrom(...names), fc.nat(), fc.nat(255)];
    await fc.assert(
      fc.asyncProperty(...damage, async (name, place, byte) => {
        let picture;
        try {
          picture = await decodePicture(
            edited(name, (file) => (file[place % Math.min(700, file.length)] = byte)),
          );
        } catch (error) {
          return error instanceof InputError && !error.message.includes("\n");
        }
        return picture.pixels.length === 3 * picture.width * picture.height;
      }),
      { numRuns: 300 },
    );
  });
});
