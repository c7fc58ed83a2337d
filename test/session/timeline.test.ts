import fc from "fast-check";
import { expect, test } from "vitest";
import { Timeline } from "../../src/session/timeline.js";

/** Rules whose state is a fingerprint of every key in effect, and which count the work done. */
function counting(keepsUndoReady = false) {
  const work = { steps: 0 };
  const rules = {
    copy: (state) => ({ ...state }),
    step(state, key) {
      work.steps++;
      state.score = fingerprint(state.score, key);
      return true;
    },
  };
  return { work, timeline: new Timeline(rules, { status: "playing", moves: 0, score: 0 }, keepsUndoReady) };
}

const fingerprint = (before: number, key: string) =>
  (before * 31 + key.length + key.charCodeAt(0)) % 1_000_003;

test("undo and redo agree with a plain stack, across snapshots", () => {
  const burst = fc.tuple(
    fc.constantFrom("a", "b", "[verb]", "undo", "undo", "redo"),
    fc.oneof(fc.nat(10), fc.nat(1500)),
  );
  fc.assert(
    fc.property(fc.array(burst, { maxLength: 25, size: "max" }), fc.boolean(), (bursts, keepsUndoReady) => {
      const { timeline } = counting(keepsUndoReady);
      const done: string[] = [];
      let undone: string[] = [];
      for (const [action, count] of bursts) {
        for (let index = 0; index < count; index++) {
          if (action === "undo") undone.push(...(timeline.undo() ? done.splice(-1) : []));
          else if (action === "redo") done.push(...(timeline.redo() ? undone.splice(-1) : []));
          else {
            timeline.play(action);
            done.push(action);
            undone = [];
          }
        }
        expect(timeline.state.score).toBe(done.reduce(fingerprint, 0));
      }
      expect(timeline.keysInEffect().join()).toBe(done.join());
    }),
  );
});

test.each([
  ["all the way back", (keys: number) => "a".repeat(keys / 2) + "u".repeat(keys / 2)],
  ["to and fro over a snapshot", (keys: number) => "a".repeat(1025) + "uuaa".repeat(keys / 4)],
  ["one step back in three", (keys: number) => "aau".repeat(keys / 3)],
])("undoing %s replays only a few steps for each key", (_, pattern) => {
  const { timeline, work } = counting();
  for (const key of pattern(60_000)) {
    if (key === "u") timeline.undo();
    else timeline.play(key);
  }
  expect(work.steps / 60_000).toBeLessThan(5);
});

test("kept ready, none of the first thousand undos replays many steps", () => {
  const { timeline, work } = counting(true);
  for (let count = 0; count < 5000; count++) timeline.play("a");
  const replayed = Array.from({ length: 1000 }, () => {
    work.steps = 0;
    timeline.undo();
    return work.steps;
  });
  expect(Math.max(...replayed)).toBeLessThan(32);
});
