import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS } from "../../src/core/direction.js";
import { Grid, NO_CELL } from "../../src/core/grid.js";
import { Layer } from "../../src/core/layer.js";
import { keysAlong, PathSearch } from "../../src/core/path.js";

test("neighbours stop at the edges", () => {
  const grid = new Grid(3, 2);
  expect(DIRECTIONS.map((direction) => grid.neighbour(2, direction))).toEqual([NO_CELL, NO_CELL, 5, 1]);
  expect(DIRECTIONS.map((direction) => grid.neighbour(3, direction))).toEqual([0, 4, NO_CELL, NO_CELL]);
});

test("path search goes round walls, and forgets its last search", () => {
  // prettier-ignore
  const map = [
    "@.#>",
    ".##.",
    "....",
  ].join("");
  const grid = new Grid(4, 3);
  const paths = new PathSearch(grid);
  const isOpen = (cell: number) => map[cell] !== "#";
  const exit = paths.search(0, isOpen, (cell) => map[cell] === ">");
  expect(keysAlong(grid, paths.pathTo(exit))).toBe("ssdddww");
  expect(paths.search(0, isOpen, (cell) => cell === exit, 6)).toBe(NO_CELL);
  expect(paths.stepsTo(exit)).toBe(-1);
});

test("a layer and its copies never see each other's writes", () => {
  const write = fc.tuple(fc.nat(3), fc.nat(2999), fc.nat(255), fc.boolean());
  fc.assert(
    fc.property(fc.array(write, { maxLength: 40 }), (writes) => {
      const pairs = [{ layer: Layer.blank(3000), model: new Uint8Array(3000) }];
      for (const [which, cell, value, copies] of writes) {
        const { layer, model } = pairs[which % pairs.length];
        if (copies) pairs.push({ layer: layer.copy(), model: model.slice() });
        layer.set(cell, value);
        model[cell] = value;
      }
      for (const { layer, model } of pairs)
        for (const [, cell] of writes) expect(layer.get(cell)).toBe(model[cell]);
    }),
  );
});
