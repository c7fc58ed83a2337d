// Makes games/2048/engine/weights.ts from nothing but self-play: `npx tsx bench/2048/train.ts`.
import { Random } from "../../src/core/random.js";
import { errors, learn, LONGEST_GAME, parts, play } from "./learner.js";
import { writeWeights } from "./weights-file.js";

const MOVES_PER_ROUND = 40_000_000;
const RATES = [2, 2, 2, 2, 1.5, 1.5, 1.5, 1, 1, 1, 0.7, 0.7, 0.5, 0.3];
/** A little past the 16384 tile. */
const USUAL_GAME = 7_800;
const LIVES = 30;
const LONGEST_REWIND = 1000;

const random = Random.fromSeed(2048n, 1);

/** Goes back some way after each loss and plays on, so that late positions are seen from the start. */
function practise(limit: number, rate: number): { moves: number; losses: number } {
  let moves = 0;
  let losses = 0;
  for (let first = 0; losses < LIVES; losses++) {
    const end = play(first, limit);
    learn(first, end, end < limit, rate);
    moves += end - first;
    if (end === limit) break;
    first = Math.max(0, end - (LONGEST_REWIND >> random.below(4)));
  }
  return { moves, losses };
}

RATES.forEach((rate, round) => {
  errors.fill(0);
  let games = 0;
  let losses = 0;
  for (let moves = 0; moves < MOVES_PER_ROUND; games++) {
    const game = practise(games % 8 === 0 ? LONGEST_GAME : USUAL_GAME, rate);
    moves += game.moves;
    losses += game.losses;
  }
  console.log(`round ${round + 1} of ${RATES.length}: ${(losses / games).toFixed(2)} losses a game`);
});
writeWeights(parts, new URL("../../games/2048/engine/weights.ts", import.meta.url));
