import { games } from "../../games/index.js";
import { spelling } from "../core/flags.js";
import { localContext } from "./local-context.js";
import { defineGame } from "./play.js";
import { execute, newProgram } from "./program.js";

/**
 * Does a scripted run and returns true, or returns false for any other command line. This entry
 * is built as one CommonJS file without the lazy imports, which starts much sooner than modules do.
 */
export function runIfScripted(args: readonly string[]): boolean {
  const game = games.find(({ name }) => name === args[0]);
  const has = (flag: string): boolean => args.some((arg) => arg === flag || arg.startsWith(`${flag}=`));
  if (!game || !(has("--input") || has("--json"))) return false;
  const context = localContext();
  if (context.isTerminal || game.flags.some(({ name, file }) => file?.decode && has(spelling(name))))
    return false;

  const program = newProgram(context);
  defineGame(program.command(game.name).description(game.summary), game, context);
  void execute(program, args, context).then((exitCode) => (process.exitCode = exitCode));
  return true;
}
