import type { GameUi } from "../../src/view/contract.js";
import type { Options } from "./options.js";
import type { State } from "./rules.js";

export const ui: GameUi<Options, State> = {
  howToPlay: ["Slide tiles into the blank until they are in order."],
  keys: [["w a s d", "move the blank"]],
  setup: [],
  createView: (host) => ({
    paint: (canvas) =>
      host.rules.lines(host.state, host.options).forEach((line, row) => canvas.centered(row + 1, line)),
    minimumSize: () => ({ width: 3 * host.options.size, height: host.options.size + 1 }),
    hints: () => [["wasd", "move"]],
  }),
  paintCover: (canvas) => ["1 2 3", "4 5 6", "7 8  "].forEach((line, row) => canvas.centered(row, line)),
};
