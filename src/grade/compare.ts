import { isDeepStrictEqual } from "node:util";
import type { Board, Mistake } from "../core/grading.js";
import { printable, quote } from "../core/text.js";
import { cellsOf, firstDifference, kindOf } from "./printed.js";

/** A board with the fields that go with it. */
export interface Standing {
  readonly title: string;
  readonly board: Board;
  readonly fields: Readonly<Record<string, unknown>>;
  readonly commands?: readonly string[];
}

/** Compares the boards, and those of the named fields that both sides report. `lead` opens the message. */
export function compare(
  lead: string,
  wanted: Standing,
  found: Standing,
  names: readonly string[],
): Mistake | undefined {
  const exhibits = [wanted, found];
  const focus = firstDifference(wanted.board, found.board);
  if (focus) {
    const [ours, theirs] = exhibits.map(({ board }) => {
      const cell = cellsOf(board[focus.row])[focus.col] ?? " ";
      return kindOf(board) === "text" ? quote(cell) : cell;
    });
    const detail =
      wanted.board.length === found.board.length
        ? `row ${focus.row}, column ${focus.col} holds ${theirs}, not ${ours}`
        : `the number of rows is ${found.board.length}, not ${wanted.board.length}`;
    return { message: `${lead}: ${detail}.`, exhibits, focus };
  }
  for (const name of names) {
    const [ours, theirs] = exhibits.map(({ fields }) => fields[name]);
    if (ours === undefined || theirs === undefined || isSame(ours, theirs)) continue;
    return { message: `${lead}: ${printable(name)} is ${brief(theirs)}, not ${brief(ours)}.`, exhibits };
  }
  return undefined;
}

function isSame(first: unknown, second: unknown): boolean {
  try {
    return isDeepStrictEqual(first, second);
  } catch {
    // Nested too deeply to be any game's field.
    return false;
  }
}

function brief(value: unknown): string {
  try {
    return printable(JSON.stringify(value).slice(0, 80));
  } catch {
    return "nested too deeply to show";
  }
}
