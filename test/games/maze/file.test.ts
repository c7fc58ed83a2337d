import { describe, expect, test } from "vitest";
import { inFile } from "../../../src/core/errors.js";
import { drawn, game, rules } from "./mazes.js";

/** The world file of a picture, with its top left at `origin`. */
function worldFile(header: string, picture: string, origin = 0) {
  const classes = { "#": "Rock", ">": "Rock", "@": "MazeBug", "*": "Flower" };
  const lines = picture.split("/").flatMap((line, row) =>
    [...line].flatMap((mark, col) => {
      const color = mark === ">" ? "\tcolor=java.awt.Color[r=255,g=0,b=0]" : "";
      return mark === "." ? [] : `${classes[mark]}\tlocation=(${row + origin}, ${col + origin})${color}`;
    }),
  );
  return [header, ...lines].join("\n");
}

describe("a text maze", () => {
  test.each([
    ["marked with S and E", "#####/#s  #/### E/#####", "#####/#@..#/###.>/#####"],
    ["indented, with blank lines and a path", "/  ####\r//  #@*> \r/  ####/", "####/#@.>/####"],
    ["with only gaps, one of them trimmed away", "# ###/#   #/#/#####", "#@###/#...#/#...>/#####"],
    ["with no marks and no gaps", "####/#  #/#  #/####", "####/#@.#/#.>#/####"],
    ["with only a start, in its one gap", "####/#..@/#..#/####", "####/#..@/#.>#/####"],
  ])("%s", (_, text, board) => {
    const played = drawn(text);
    expect(played.board()).toBe(board);
    expect(game(rules.formatOptions(played.options)).board()).toBe(board);
  });

  test("moves one cell a key, and ends at its edges", () => {
    expect(drawn("@../.#>").play("wadddw").board()).toBe("..@/.#>");
  });
});

describe("a world file", () => {
  test("keeps a bounded grid whole, and its flowers are floor", () => {
    expect(game({ file: worldFile("bounded 3x4", "@*/#>") }).board()).toBe("@.../#>../....");
  });

  test("offers no short cut round the outside", () => {
    const picture = "#@#>#/#.#.#/#.#.#/#...#/#####";
    const played = game({ file: worldFile("unbounded", picture, -2) });
    expect([played.board(), played.json().shortest]).toEqual([picture, 8]);
  });

  test("goes round the outside when that is the only way", () => {
    expect(game({ file: worldFile("unbounded", "@#>") }).board()).toBe("...../.@#>./.....");
    expect(game({ file: worldFile("bounded 999999x999999", "@#>") }).board()).toBe("@#>./....");
  });

  test("says so when there is no way out", () => {
    const played = game({ file: worldFile("unbounded", ".#./#@#/.#>") });
    expect([played.seen(), played.json().shortest]).toEqual([".#./#@#/.#>/this maze has no way out", null]);
  });
});

test.each([
  ["\n\n", "m.txt: the file is empty"],
  ["###\n\n#\t#", 'm.txt:3: "?" is no part of a maze'],
  ["@.\n.@\n>.", "m.txt:2: a maze has only one start"],
  ["###\n#@#", "m.txt: a maze needs floor"],
  ["#".repeat(2002), "spans 1 rows and 2002 columns"],
  [worldFile("bounded", "@#"), "m.txt: a maze needs a red rock"],
  [worldFile("bounded", "#>"), "m.txt: a maze needs a MazeBug"],
  [worldFile("bounded", "@>>"), "m.txt:4: a maze has only one red rock"],
  [`${worldFile("bounded", "@>")}\nCritter\tlocation=(5, 5)`, "m.txt:4: a maze holds only Rock"],
  [`${worldFile("unbounded", "@>")}\nRock\tlocation=(900000, 900000)`, "spans 900001 rows"],
])("bad file %# is refused", (file, message) => {
  expect(() => inFile("m.txt", () => game({ file }))).toThrow(message);
});

test("flags that build a maze do not go with a file", () => {
  expect(() => drawn("@>", { doors: true })).toThrow("do not go with --file");
});
