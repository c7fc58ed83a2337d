import type { Session } from "./session.js";

export function statusLine({ setup, state }: Session): string {
  return `${setup.game.name}  seed ${setup.seed}  ${state.status}  moves ${state.moves}  score ${state.score}`;
}
