import { InputError } from "../../../src/core/errors.js";
import { quote } from "../../../src/core/text.js";
import type { Estimate } from "./frontier.js";
import type { Task } from "./task.js";

const ESTIMATES = ["misplaced", "manhattan", "successors"] as const;
const MAX_WEIGHT = 1000;

export type Weights = Record<(typeof ESTIMATES)[number], number>;

export const MANHATTAN_ONLY: Weights = { misplaced: 0, manhattan: 1, successors: 0 };

/** Reads `1,2,0` in the order of `ESTIMATES`, or `manhattan=2,misplaced=1` with 0 for the rest. */
export function parseWeights(text: string): Weights {
  const terms = text
    .toLowerCase()
    .replace(/\s*=\s*/g, "=")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const weights: Partial<Weights> = {};
  const refusal = new InputError(
    `--weights takes three numbers from 0 to ${MAX_WEIGHT} for ${ESTIMATES.join(",")}, ` +
      `or names as in manhattan=2,misplaced=1, not ${quote(text)}`,
  );
  if (!text.includes("=") && terms.length !== ESTIMATES.length) throw refusal;
  terms.forEach((term, index) => {
    const [, label, number] = /^(?:(\w+)=)?(\d+(?:\.\d*)?|\.\d+)$/.exec(term) ?? [];
    const name = text.includes("=") ? ESTIMATES.find((known) => known === label) : ESTIMATES[index];
    if (name === undefined || name in weights || !(Number(number) <= MAX_WEIGHT)) throw refusal;
    weights[name] = Number(number);
  });
  return { misplaced: 0, manhattan: 0, successors: 0, ...weights };
}

/** Whether one move changes the estimate by at most one, so that A* finds a shortest solution. */
export function isConsistent({ misplaced, manhattan, successors }: Weights): boolean {
  return misplaced + manhattan <= 1 && successors === 0;
}

export function weightedEstimate({ grid, distances, blankHome }: Task, weights: Weights): Estimate {
  const { area } = grid;
  return (boards, base) => {
    let misplaced = 0;
    let manhattan = 0;
    let successors = 0;
    for (let cell = 0; cell < area; cell++) {
      const tile = boards[base + cell];
      if (tile === blankHome) continue;
      if (tile !== cell) misplaced++;
      manhattan += distances[tile * area + cell];
      if ((cell + 1 < area ? boards[base + cell + 1] : area) !== tile + 1) successors++;
    }
    return weights.misplaced * misplaced + weights.manhattan * manhattan + weights.successors * successors;
  };
}
