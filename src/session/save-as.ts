import { statSync } from "node:fs";
import { InputError } from "../core/errors.js";
import { decodeText } from "../core/text.js";
import { readBytes, writeAtomically } from "../system/files.js";
import { MAX_KEY_FILE_BYTES } from "./keys.js";
import { isLog } from "./log-reader.js";

/** Writes a log where `--save` asks. It replaces another log, but no other kind of file. */
export function saveLogAs(path: string, logText: string): void {
  checkSavePath(path);
  writeAtomically(path, logText);
}

export function checkSavePath(path: string): void {
  if (holdsData(path) && !isLog(decodeText(readBytes(path, MAX_KEY_FILE_BYTES)))) {
    throw new InputError(`${path} exists and is not a tilebox log, so it was left alone`);
  }
}

function holdsData(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size > 0;
  } catch {
    return false;
  }
}
