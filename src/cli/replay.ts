import { type Command, Option } from "commander";
import { games } from "../../games/index.js";
import { InputError } from "../core/errors.js";
import { type Flag, type FlagValues, spelling, textFlag } from "../core/flags.js";
import { quote } from "../core/text.js";
import type { Game } from "../game.js";
import { playKeyFile } from "../session/key-file.js";
import { isLog, type Log, parseLog } from "../session/log-reader.js";
import { restore } from "../session/restore.js";
import { findGame, reconcile } from "../session/setup.js";
import { displayName } from "../system/files.js";
import type { Context } from "./context.js";
import { addFlags, givenFlags, JSON_FLAG, readRequest, readText, SETUP_FLAGS } from "./game-flags.js";
import { printState } from "./print-state.js";
import { addExamples } from "./program.js";

const REPLAY_FLAGS: readonly Flag[] = [
  { name: "speed", value: "X", help: "how many times faster than recorded (default 1)" },
  { ...JSON_FLAG, help: "print the final state as one line of JSON" },
  { name: "game", value: "G", help: "the game of a bare key file, whose own flags apply too" },
  { name: "strict", help: "exit 2 on a key with no meaning in a bare key file" },
  ...SETUP_FLAGS,
];

export function define(command: Command, context: Context): void {
  command.argument("<log>", "a log or a bare key file; - reads standard input");
  addFlags(command, REPLAY_FLAGS);
  for (const { name, value, negated } of gameFlags()) {
    const spelled = negated ? spelling(name).replace("--", "--no-") : spelling(name);
    command.addOption(new Option(value ? `${spelled} <${value}>` : spelled).hideHelp());
  }
  addExamples(command, ["replay game.log --speed 4", "replay game.log --json", "replay keys.txt --peaceful"]);
  command.action(async (path: string) => {
    const flags = givenFlags(command);
    const speed = parseSpeed(textFlag(flags, "speed") ?? "1");
    const log = await readReplay(path, flags, context);
    if (context.isTerminal && !flags.json) await context.openUi({ open: "replay", log, speed });
    else await printState(restore(log), flags.json === true, context);
  });
}

/** Every game's flags, each name once. */
function gameFlags(): Flag[] {
  return [...new Map(games.flatMap((game) => game.flags).map((flag) => [flag.name, flag])).values()];
}

function parseSpeed(text: string): number {
  const speed = /^\d*\.?\d+x?$/i.test(text) ? parseFloat(text) : NaN;
  if (speed >= 0.01 && speed <= 1000) return speed;
  throw new InputError(`--speed must be a number from 0.01 to 1000, not ${quote(text)}`);
}

async function readReplay(path: string, flags: FlagValues, context: Context): Promise<Log> {
  const name = displayName(path);
  const text = await readText(path, context);
  const log = isLog(text) ? parseLog(name, text) : undefined;
  const game = chooseGame(flags, log);
  const request = await readRequest(game, flags, context);
  if (log) {
    if (log.warning) context.warn(log.warning);
    return { ...log, setup: reconcile(log.setup, request) };
  }

  const { session, logText, warnings } = playKeyFile(name, text, {
    ...request,
    keepLog: true,
    strict: flags.strict === true,
  });
  if (!session || logText === undefined)
    throw new InputError(`${name}: the keys quit at the menu, so there is no game`);
  for (const warning of warnings) context.warn(warning);
  context.warn(
    `bare keys play in tilebox's own ${game.name} for seed ${session.setup.seed}; another program's world cannot be reproduced`,
  );
  return parseLog(name, logText);
}

function chooseGame(flags: FlagValues, log: Log | undefined): Game {
  const named = textFlag(flags, "game");
  const game =
    named === undefined ? (log?.setup.game ?? games.find((each) => each.opensAtMenu)) : findGame(named);
  if (!game) throw new InputError("name the game with --game");
  const foreign = gameFlags().find(
    ({ name }) => flags[name] !== undefined && !game.flags.some((own) => own.name === name),
  );
  if (foreign) throw new InputError(`${game.name} has no flag ${spelling(foreign.name)}`);
  return game;
}
