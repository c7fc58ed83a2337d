import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shellLine, splitWords, Template } from "../../src/grade/command.js";
import { printedBoard, readOutput } from "../../src/grade/printed.js";
import { shrink } from "../../src/grade/shrink.js";
import { sideBySide } from "../../src/grade/side-by-side.js";

describe("commands", () => {
  test.each([
    [`java  -cp "my classes" Main ''`, ["java", "-cp", "my classes", "Main", ""]],
    [String.raw`a\ b "c\"d" 'e\f'g`, ["a b", 'c"d', "e\\fg"]],
    [String.raw`C:\bin\main.exe $HOME *.java '|'`, ["C:\\bin\\main.exe", "$HOME", "*.java", "|"]],
  ])("%s splits into words", (command, words) => {
    expect(splitWords(command, "--cmd")).toEqual(words);
  });

  test.each([
    ["java 'Main", "never closed"],
    [" ", "names no program"],
    ["make && ./main", "without a shell"],
  ])("%s is refused", (command, cause) => {
    expect(() => splitWords(command, "--cmd")).toThrow(cause);
  });

  test("a value stays one word, and is not filled in again", () => {
    const template = new Template("run --keys={input} {board} {{seed}}");
    expect(template.fill({ input: "; rm {board} $&", board: "2 0/0 2" })).toEqual([
      "run",
      "--keys=; rm {board} $&",
      "2 0/0 2",
      "{seed}",
    ]);
    expect([...template.placeholders]).toEqual(["input", "board"]);
  });

  test("a shell reads a reproducing command back as the same words", () => {
    const words = fc.sample(fc.string(), 200);
    const line = shellLine({ words: ["printf", "%s\\n", ...words], stdinLines: [] });
    expect(execFileSync("sh", ["-c", line], { encoding: "utf8" })).toBe(`${words.join("\n")}\n`);
    expect(splitWords(line, "--cmd").slice(2)).toEqual(words);
  });
});

describe("a program's output", () => {
  test.each([
    "2 0\n0 4\n",
    " 2  0  \r\n 0  4  \r\n\r\n",
    "2 0/0 4",
    '{"debug":1}\n2 0\n0 4',
    "[[2, 0], [0, 4]]",
    "tilting 2 rows\n2,0\n0,4\nScore: 8\n",
    "2 0\n0 4\n2048  seed 0  playing  moves 1  score 8\n",
    'debug\n{"board":[[2,0],[0,4]]}\n',
    '{\n  "board": [\n[2, 0],\n[0, 4]]\n}',
  ])("%j holds a board of numbers", (output) => {
    expect(printedBoard(readOutput(output), "numbers")).toEqual([
      [2, 0],
      [0, 4],
    ]);
  });

  test("a text board keeps its top and left margins, and loses its status line", () => {
    const answer = readOutput("  \r\n #@# \r\n\r\ndungeon  seed 5  won  moves 3  score 7\r\n");
    expect(printedBoard(answer, "text")).toEqual(["", " #@#"]);
    expect(answer.fields).toEqual({ status: "won", moves: 3, score: 7 });
  });

  test.each([
    ["2 0\n0\n", "not square"],
    ['{"board":[[2,null],[0,4]]}', "neither text nor a list of numbers"],
    ["hello", "empty"],
  ])("%j holds none", (output, cause) => {
    expect(() => printedBoard(readOutput(output), "numbers")).toThrow(cause);
  });
});

describe("shrinking", () => {
  const shrunk = (keys: string, fails: RegExp, hasTime = () => true) =>
    shrink(keys, true, async (fewer) => fails.test(fewer) || undefined, hasTime);

  test("finds the few keys that matter among any others", async () => {
    const filler = fc.string({ unit: fc.constantFrom(..."wasd"), maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(filler, filler, filler, async (first, second, third) => {
        expect(await shrunk(`${first}a${second}d${third}w`, /a.*d.*w/)).toMatchObject({
          keys: "adw",
          complete: true,
        });
      }),
    );
  });

  test("finds a pair that dropping keys would miss", async () => {
    expect((await shrunk("wasd", /^(wasd|wd)$/)).keys).toBe("wd");
  });

  test("keeps a save with its load, and a bracket whole", async () => {
    expect((await shrunk("w:Qld[place Bug 1 2]s", /:Q.*\[/)).keys).toBe(":Ql[place Bug 1 2]");
  });

  test("says so when time runs out", async () => {
    expect(await shrunk("wasd", /a/, () => false)).toMatchObject({ keys: "wasd", complete: false });
  });
});

test("large boards are shown round the difference", () => {
  const board = Array.from({ length: 100 }, () => ".".repeat(100));
  const other = board.with(60, `${".".repeat(70)}@`.padEnd(100, "."));
  const lines = sideBySide(
    [
      { title: "expected", board },
      { title: "actual", board: other },
    ],
    { row: 60, col: 70 },
  );
  const marked = lines.filter((line) => line.endsWith("<"));
  expect(marked).toEqual([`${".".repeat(34)}    ${".".repeat(17)}@${".".repeat(16)}  <`]);
  expect(lines.at(-2)!.lastIndexOf("^")).toBe(marked[0].indexOf("@"));
  expect(lines.at(-1)).toBe("(rows 50 to 70, columns 53 to 86)");
});
