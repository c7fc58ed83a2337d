import type { Command } from "commander";
import { games } from "../../games/index.js";
import { givenFlags } from "../cli/game-flags.js";
import { InputError } from "../core/errors.js";
import { spelling } from "../core/flags.js";
import { grouped } from "../core/text.js";
import { requestFrom } from "../session/fields.js";
import { filesNamedBy } from "../session/file-flags.js";
import { newSetup, type Setup } from "../session/setup.js";

/** All that a remote command line may give. Add a flag only if it cannot name a path on the host. */
export const REMOTE_FLAGS: ReadonlySet<string> = new Set(
  [
    "help seed daily rules input json strict slot theme",
    "size board spawn goal fours target difficulty picture peaceful generator view",
    "loops doors monsters fog scenario steps",
    "maxNodes algorithm weights search depth moves",
    "game by top csv name",
  ].flatMap((group) => group.split(" ")),
);

/** Refuses a parsed command, before it acts, unless all that it asks for is allowed here. */
export function checkAllowed(command: Command, maxArea: number): void {
  const flags = givenFlags(command);
  const refused = Object.keys(flags).find((name) => flags[name] !== undefined && !REMOTE_FLAGS.has(name));
  if (refused !== undefined) throw new InputError(`${spelling(refused)} is not available over ssh`);

  const game = games.find(({ name }) => name === command.name());
  if (!game) return;
  const request = requestFrom(game, flags);
  for (const { flag } of filesNamedBy(request))
    throw new InputError(`over ssh, ${spelling(flag.name)} takes no file, only: ${flag.choices?.join(", ")}`);
  checkArea(newSetup(request), maxArea);
}

export function checkArea({ game, options }: Setup, maxArea: number): void {
  const area = game.area(options);
  if (area > maxArea)
    throw new InputError(`this host allows worlds of up to ${grouped(maxArea)} cells, not ${grouped(area)}`);
}
