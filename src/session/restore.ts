import { atLine, CheckFailure, inFile, InputError, located } from "../core/errors.js";
import type { Key } from "../core/rules.js";
import { quote } from "../core/text.js";
import { KeyReader } from "./keys.js";
import { entriesOf, type Log } from "./log-reader.js";
import { Session } from "./session.js";

/** Told of each key once it has been played. */
export type OnKey = (session: Session, key: Key, changed: boolean) => void;

/** Plays a log from its start, checking every hash. A log that diverges is a `CheckFailure`. */
export function restore(log: Log, onKey?: OnKey): Session {
  const session = inFile(log.name, () => new Session(log.setup));
  const lines = playLines(log, session, onKey);
  while (!lines.next().done);
  return session;
}

/** `restore` a line at a time, for a caller that may stop early or has other work. Yields each line's number. */
export function* playLines(log: Log, session: Session, onKey?: OnKey): Generator<number, void> {
  let agreed = { keyCount: 0, line: log.bodyLine };
  try {
    for (const entry of entriesOf(log)) {
      if (entry.kind === "keys") playLine(session, entry, onKey);
      else if (entry.kind === "help") session.markAssisted(entry.help);
      else if (entry.kind === "ignored") session.ignored += entry.count;
      else if (entry.keyCount === session.keyCount && entry.hash === session.hash()) {
        agreed = { keyCount: entry.keyCount, line: entry.line + 1 };
      } else {
        const last = Math.max(entry.keyCount, session.keyCount);
        const keys = last > agreed.keyCount ? `in keys ${agreed.keyCount + 1} to ${last}` : `at key ${last}`;
        throw new CheckFailure(
          `${log.name}:${entry.line}: the game diverges from its log ${keys} (lines ${agreed.line} to ${entry.line})`,
        );
      }
      yield entry.line;
    }
  } catch (error) {
    throw located(log.name, error);
  }
}

function playLine(
  session: Session,
  entry: { keys: string; delay: number; line: number },
  onKey?: OnKey,
): void {
  const reader = new KeyReader(entry.keys);
  let { delay } = entry;
  atLine(entry.line, () => {
    for (let typed = reader.next(); typed !== undefined; typed = reader.next()) {
      const key = session.interpret(typed);
      if (key === undefined)
        throw new InputError(`${quote(typed)} is not a key of ${session.setup.game.name}`);
      const changed = session.press(key, delay);
      onKey?.(session, key, changed);
      delay = 0;
    }
  });
}
