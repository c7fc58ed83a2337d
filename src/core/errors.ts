/** A fault in what the user gave us. It ends a command with one line and exit code 2. */
export class InputError extends Error {
  /** `line` is for faults inside a file; whoever opened the file adds its name with `inFile`. */
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** A check that ran and failed. It ends a command with one line and exit code 1. */
export class CheckFailure extends Error {}

/** Runs `parse`, and puts the file's name and line in front of any complaint. */
export function inFile<T>(name: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name}${error.line === undefined ? "" : `:${error.line}`}: ${error.message}`);
  }
}
