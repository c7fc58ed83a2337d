import { statusLine } from "../session/status-line.js";
import type { Session } from "../session/session.js";
import type { Context } from "./context.js";

/** A scripted run's output: one line of JSON, or the board and a status line. */
export async function printState(session: Session, json: boolean, context: Context): Promise<void> {
  if (json) return context.print(`${JSON.stringify(session.result())}\n`);
  const board = session.setup.rules.lines(session.state, session.setup.options).join("\n");
  const status = statusLine(session);
  if (!context.colorful) return context.print(`${board}\n${status}\n`);

  const { Chalk } = await import("chalk");
  const chalk = new Chalk({ level: 1 });
  const marked = board.replace(/(#+)|(\.+|\b0\b)|@/g, (text, wall, empty) =>
    wall ? chalk.blue(text) : empty ? chalk.dim(text) : chalk.bold.yellow(text),
  );
  const tint = { playing: chalk.cyan, won: chalk.green, lost: chalk.red }[session.state.status];
  context.print(`${marked}\n${tint(status)}\n`);
}
