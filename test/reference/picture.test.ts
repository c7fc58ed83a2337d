import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodePicture } from "../../src/picture/decode.js";
import { difference } from "../picture/support.js";
import { REFERENCE_DATA, tempDir, tilebox } from "../support/cli.js";

test("a photo stored on its side comes out like the upright one", async () => {
  const cwd = tempDir();
  const [upright, turned] = await Promise.all(
    [1, 6].map((orientation) => {
      const photo = join(REFERENCE_DATA, `photos/Landscape_${orientation}.jpg`);
      expect(tilebox(["picture", photo, "out.bmp"], { cwd }).status).toBe(0);
      return decodePicture(readFileSync(join(cwd, "out.bmp")));
    }),
  );
  expect([upright.width, upright.height]).toEqual([1800, 1200]);
  // Not 0, since each has its own number written on it.
  expect(difference(upright, turned)).toBeLessThan(6);
});
