import { InputError } from "../core/errors.js";

const PIECE = /(\s+)|'([^']*)'|"((?:\\[^]|[^"\\])*)"|\\([^])|[^\s'"\\]+/y;

/** Splits a command line at spaces, with a shell's quotes and backslashes and none of its expansions. */
export function splitWords(line: string): string[] {
  const words: string[] = [];
  let inWord = false;
  for (PIECE.lastIndex = 0; PIECE.lastIndex < line.length;) {
    const match = PIECE.exec(line);
    if (!match) throw new InputError("the command has an unclosed quote, or ends in a backslash");
    const [plain, space, single, double, escaped] = match as (string | undefined)[];
    const text = single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? plain;
    if (space === undefined) words.push(`${inWord ? words.pop() : ""}${text}`);
    inWord = space === undefined;
  }
  return words;
}
