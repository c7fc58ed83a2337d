import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { capabilitiesOf } from "../../src/terminal/capabilities.js";
import { InputDecoder } from "../../src/terminal/input-decoder.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** `pause` is the milliseconds between chunks. */
function decode(chunks: (string | Uint8Array)[], pause = 0) {
  const names: string[] = [];
  const decoder = new InputDecoder((events) => {
    for (const event of events)
      names.push(event.type === "key" ? event.name : `${event.action} ${event.row},${event.col}`);
  });
  for (const chunk of chunks) {
    decoder.feed(Buffer.from(chunk));
    vi.advanceTimersByTime(pause);
  }
  vi.runAllTimers();
  return names;
}

const TOKENS: [bytes: string | Uint8Array, ...names: string[]][] = [
  ["w", "w"],
  ["W", "w"],
  ["é", "é"],
  ["𠀀", "𠀀"],
  [" ", "space"],
  ["\r\n", "enter"],
  ["\r", "enter"],
  ["\x7f", "backspace"],
  ["\x03", "ctrl+c"],
  ["\x1b[A", "up"],
  ["\x1bOD", "left"],
  ["\x1b[1;5C", "right"],
  ["\x1b[6~", "pagedown"],
  ["\x1b\x1b[B", "escape", "down"],
  ["\x1bq", "escape", "q"],
  ["\x1b[<0;12;3M", "click 2,11"],
  ["\x1b[<0;12;3m"],
  ["\x1b[<35;200;100M", "move 99,199"],
  ["\x1b[<65;1;1M", "wheel-down 0,0"],
  ["\x1b[M !#", "click 2,0"],
  [Buffer.from("\x1b[M \xe8#", "latin1"), "click 2,199"],
  [Buffer.from("\x1b[M \xc8\x84", "latin1"), "click 99,167"],
  ["\x1b[15~"],
  ["\x1bOP"],
  ["\x1b[[A"],
  ["\x1b[I"],
  ["\x1b[0n"],
  ["\x1b[?1;2c"],
];

function cut(bytes: Buffer, places: number[]) {
  const ends = [...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
}

test("keys come out the same however a link splits and merges them", () => {
  const tokens = fc.array(fc.constantFrom(...TOKENS), { maxLength: 20 });
  fc.assert(
    fc.property(tokens, fc.array(fc.nat(200), { maxLength: 40, size: "max" }), (typed, places) => {
      const bytes = Buffer.concat(typed.map(([text]) => Buffer.from(text)));
      expect(decode(cut(bytes, places), 2)).toEqual(typed.flatMap(([, ...names]) => names));
    }),
    { numRuns: 500 },
  );
});

test("any bytes at all decode as they do in one piece", () => {
  const byte = fc.oneof(fc.constantFrom(...Buffer.from("\x1b\x1b[[OM<;1A~\r\n")), fc.nat(255));
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 40, size: "max" }), fc.array(fc.nat(40)), (values, places) => {
      const bytes = Buffer.from(values);
      expect(decode(cut(bytes, places))).toEqual(decode([bytes]));
    }),
    { numRuns: 1000 },
  );
});

test("Esc is Esc only after a short wait, and a sequence under way gets a long one", () => {
  expect(decode(["\x1b", "[A"], 100)).toEqual(["up"]);
  expect(decode(["\x1b", "[A"], 200)).toEqual(["escape", "[", "a"]);
  expect(decode(["\x1b[", "A"], 1500)).toEqual(["up"]);
  expect(decode(["\x1b[1;", "w"], 3000)).toEqual(["w"]);
});

test.each([
  [
    { TERM: "xterm-256color", COLORTERM: "truecolor" },
    { depth: 24, ascii: false, lineByLine: false },
  ],
  [
    { TERM: "xterm-256color", LANG: "en_GB.utf8" },
    { depth: 8, ascii: false },
  ],
  [
    { TERM: "xterm", LANG: "en_GB.UTF-8", LC_ALL: "C" },
    { depth: 4, ascii: true },
  ],
  [{ TERM: "xterm-kitty", NO_COLOR: "1" }, { depth: 0 }],
  [{ TERM: "vt100" }, { depth: 0, ascii: true }],
  [{ TERM: "dumb" }, { depth: 0, lineByLine: true }],
])("the environment %j means %j", (env, capabilities) => {
  expect(capabilitiesOf(env)).toMatchObject(capabilities);
});
