// Stands in for sha256.ts in the bundles for one scripted run, where loading node:crypto takes longer than hashing a board.
import { sha256 as interpreted } from "@noble/hashes/sha2";

const MAX_INTERPRETED_BYTES = 512;

export function sha256(bytes: Uint8Array): Buffer {
  if (bytes.length <= MAX_INTERPRETED_BYTES) return Buffer.from(interpreted(bytes));
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it must load late, and at once
  const { createHash } = require("node:crypto") as typeof import("node:crypto");
  return createHash("sha256").update(bytes).digest();
}
