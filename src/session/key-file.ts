import { inFile, InputError } from "../core/errors.js";
import { KeyReader, STOP } from "./keys.js";
import { type Outcome, runParts, type Script } from "./script.js";

/** Plays a bare key file, as BYOW projects save them: a run ends at each `:q`, and the next may load it. */
export function playKeyFile(name: string, text: string, script: Omit<Script, "slot" | "input">): Outcome {
  return inFile(name, () => {
    if (text.trim() === "") throw new InputError("the file holds no keys");
    if (text.includes("\0")) throw new InputError("this is neither a tilebox log nor a text file of keys");
    return runParts(script, splitRuns(text));
  });
}

function splitRuns(text: string): string[] {
  const reader = new KeyReader(text);
  const runs: string[] = [];
  let start = 0;
  try {
    for (let key = reader.next(); key !== undefined; key = reader.next()) {
      if (key !== STOP) continue;
      runs.push(text.slice(start, reader.offset));
      start = reader.offset;
    }
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, reader.line()) : error;
  }
  const rest = text.slice(start);
  return rest.trim() === "" ? runs : [...runs, rest];
}
