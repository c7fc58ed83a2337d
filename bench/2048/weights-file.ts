import { writeFileSync } from "node:fs";
import { ODDS_UNIT, PART_COUNT, sharedPart, WEIGHT_COUNT } from "../../games/2048/engine/network.js";
import { encodeWeights } from "../../games/2048/engine/weights-code.js";

/** Rounds the shared parts first, so that each weight's own part can make up for their rounding. */
export function writeWeights(parts: Float32Array, path: string | URL): void {
  const whole = new Int16Array(PART_COUNT);
  for (let part = WEIGHT_COUNT; part < PART_COUNT; part++) whole[part] = Math.round(ODDS_UNIT * parts[part]);
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const shared = sharedPart(index);
    whole[index] = Math.round(ODDS_UNIT * (parts[index] + parts[shared]) - whole[shared]);
  }
  writeFileSync(
    path,
    `// Written by bench/2048/train.ts, in the code of weights-code.ts.\nexport const ENCODED_PARTS: string =\n  "${encodeWeights(whole)}";\n`,
  );
}
