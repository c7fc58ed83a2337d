import { InputError } from "../core/errors.js";
import { printable, quote } from "../core/text.js";
import { shellWords } from "../core/words.js";

/** `{{name}}` stands for the very text `{name}`. */
const PLACEHOLDER = /\{(\{[a-zA-Z]+\}|[a-zA-Z]+)\}/g;
const SHELL_OPERATOR = /^(\|\|?|&&?|;|<|\d?>>?|2>&1)$/;

/** A command's program and arguments. `flag` names it in messages. */
export function splitWords(command: string, flag: string): string[] {
  const words = shellWords(command, flag);
  const operator = words.find(({ bare }) => SHELL_OPERATOR.test(bare));
  if (operator)
    throw new InputError(
      `${flag} runs without a shell, so ${quote(operator.bare)} cannot work; put it in a script`,
    );
  if (!words[0]?.text) throw new InputError(`${flag} names no program`);
  return words.map(({ text }) => text);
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
