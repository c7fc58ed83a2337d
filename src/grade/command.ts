import { InputError } from "../core/errors.js";
import { printable, quote } from "../core/text.js";

/** `{{name}}` stands for the very text `{name}`. */
const PLACEHOLDER = /\{(\{[a-zA-Z]+\}|[a-zA-Z]+)\}/g;
const WORD_PART = /(\s+)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\([\s'"\\])|([^\s'"\\]+|\\)/sy;
const SHELL_OPERATOR = /^(\|\|?|&&?|;|<|\d?>>?|2>&1)$/;

/** Splits a command as a shell would, but expands nothing. `flag` names it in messages. */
export function splitWords(command: string, flag: string): string[] {
  const words: string[] = [];
  let between = true;
  for (WORD_PART.lastIndex = 0; WORD_PART.lastIndex < command.length;) {
    const match = WORD_PART.exec(command);
    if (!match) throw new InputError(`${flag} has a quote that is never closed`);
    const [, space, single, double, escaped, bare] = match as (string | undefined)[];
    if (between && SHELL_OPERATOR.test(bare ?? "")) {
      throw new InputError(
        `${flag} runs without a shell, so ${quote(bare ?? "")} cannot work; put it in a script`,
      );
    }
    if (space === undefined) {
      if (between) words.push("");
      words[words.length - 1] += single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? bare;
    }
    between = space !== undefined;
  }
  if (!words[0]) throw new InputError(`${flag} names no program`);
  return words;
}

/** One run of a program. */
export interface Invocation {
  readonly words: readonly string[];
  readonly stdinLines: readonly string[];
}

/** A command with placeholders. A value never splits into words, whatever it holds. */
export class Template {
  readonly placeholders: ReadonlySet<string>;
  private readonly words: readonly string[];

  constructor(command: string) {
    this.words = splitWords(command, "--cmd");
    const names = this.words.flatMap((word) => Array.from(word.matchAll(PLACEHOLDER), (match) => match[1]));
    this.placeholders = new Set(names.filter((name) => !name.startsWith("{")));
  }

  fill(values: Readonly<Record<string, string | undefined>>): string[] {
    return this.words.map((word) =>
      word.replace(PLACEHOLDER, (_, name: string) => {
        const value = name.startsWith("{") ? name : values[name];
        if (value === undefined) throw new InputError(`--cmd has {${name}}, and this case has no ${name}`);
        return value;
      }),
    );
  }
}

/** What to paste into a POSIX shell to make the same run. */
export function shellLine({ words, stdinLines }: Invocation): string {
  const spell = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
  const feed = stdinLines.length > 0 ? `printf '%s\\n' ${stdinLines.map(spell).join(" ")} | ` : "";
  return feed + words.map(spell).join(" ");
}
