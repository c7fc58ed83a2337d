import fc from "fast-check";
import { expect, test } from "vitest";
import { Grid } from "../../src/core/grid.js";
import { castSight } from "../../src/core/sight.js";

function visibleCells(grid, walls, origin, radius) {
  const cells = [];
  castSight(
    grid,
    origin,
    radius,
    (cell) => walls[cell],
    (cell) => cells.push(cell),
  );
  return cells;
}

/** The map with `?` wherever the `@` cannot see. */
function seenFrom(rows, radius = 99) {
  const grid = new Grid(rows[0].length, rows.length);
  const text = [...rows.join("")];
  const walls = text.map((glyph) => glyph === "#");
  const visible = visibleCells(grid, walls, text.indexOf("@"), radius);
  return rows.map((line, row) =>
    line.replace(/./g, (glyph, col) => (visible.includes(grid.cellAt(row, col)) ? glyph : "?")),
  );
}

test("every wall of a room is seen, and nothing behind it", () => {
  // prettier-ignore
  expect(seenFrom([
    "######..",
    "#@...#..",
    "#....#..",
    "######..",
  ])).toEqual([
    "######??",
    "#@...#??",
    "#....#??",
    "######??",
  ]);
});

test("a pillar casts a widening shadow", () => {
  // prettier-ignore
  expect(seenFrom([
    ".......",
    ".......",
    "@#.....",
    ".......",
    ".......",
  ])).toEqual([
    ".....??",
    "...????",
    "@#?????",
    "...????",
    ".....??",
  ]);
});

test("the radius makes a circle", () => {
  // prettier-ignore
  expect(seenFrom([
    ".......",
    ".......",
    "...@...",
    ".......",
    ".......",
  ], 2)).toEqual([
    "??...??",
    "?.....?",
    "?..@..?",
    "?.....?",
    "??...??",
  ]);
});

test("sight is symmetric, stays on the grid and reports each cell once", () => {
  const maps = fc
    .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }))
    .chain(([width, height]) =>
      fc.tuple(
        fc.constant(new Grid(width, height)),
        fc.array(fc.constantFrom(true, false, false, false), {
          minLength: width * height,
          maxLength: width * height,
        }),
      ),
    );
  fc.assert(
    fc.property(maps, fc.integer({ min: 0, max: 14 }), ([grid, walls], radius) => {
      const views = walls.map((_, cell) => visibleCells(grid, walls, cell, radius));
      return views.every(
        (view, from) =>
          new Set(view).size === view.length &&
          view.every((to) => to in walls && (walls[from] || walls[to] || views[to].includes(from))),
      );
    }),
  );
});
