import { gridworld } from "../../../games/gridworld/game.js";
import { hashState } from "../../../src/session/hash.js";

export const rules = gridworld.versions[0];

/** A world from lines such as "Bug 3 4 direction=90", which can be stepped and looked at. */
export function world(header: string, actors: string[], seed = 0) {
  const lines = actors.map((actor) => actor.replace(/ (-?\d+) (-?\d+)/, "\tlocation=($1, $2)"));
  return fromFlags({ file: [header, ...lines].join("\n") }, seed);
}

export function fromFlags(flags, seed = 0) {
  const options = rules.parseOptions(flags);
  const game = {
    state: rules.start(options, BigInt(seed)),
    step(count = 1) {
      for (let done = 0; done < count; done++) rules.step(game.state, ".");
      return game;
    },
    edit: (words: string) => rules.step(game.state, rules.parseVerb!(words.split(" "), options)),
    json: () => rules.report(game.state, options),
    board: () => game.json().board.join("/"),
    only: (type: string) => game.json().actors.find((actor) => actor.type === type),
    hash: (state = game.state) => hashState({ game: gridworld, rules, options, seed: 0n }, state),
  };
  return game;
}

/** Every different result over many seeds. */
export function outcomes(result: (seed: number) => string) {
  return [...new Set(Array.from({ length: 80 }, (_, seed) => result(seed)))].sort();
}
