import { InputError } from "./errors.js";

// A backslash before a letter or a digit is itself, as in a Windows path.
const WORD_PART = /(\s+)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(\W)|([^\s'"\\]+|\\)/sy;

export interface Word {
  text: string;
  /** What it begins with, up to any quote or backslash: the part that a shell could take for an operator. */
  readonly bare: string;
}

/** Splits a command as a shell would, but expands nothing. `label` names it in messages. */
export function shellWords(command: string, label: string): Word[] {
  const words: Word[] = [];
  let between = true;
  for (WORD_PART.lastIndex = 0; WORD_PART.lastIndex < command.length;) {
    const match = WORD_PART.exec(command);
    if (!match) throw new InputError(`${label} has a quote that is never closed`);
    const [, space, single, double, escaped, bare] = match as (string | undefined)[];
    if (space === undefined) {
      if (between) words.push({ text: "", bare: bare ?? "" });
      words[words.length - 1].text += single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? bare;
    }
    between = space !== undefined;
  }
  return words;
}
