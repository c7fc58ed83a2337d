export const VALID = [
  "#######   #######     ",
  "#.....#####.....######",
  "#..@.................#",
  "#.....#####.....####.#",
  "#######   #######  #.#",
  "                   #.#",
  "        #########  #.#",
  "        #.......####.#",
  "        #............#",
  "        #.......######",
  "        #########     ",
];

export const withGlyph = (rows: string[], row: number, col: number, glyph: string) =>
  rows.with(row, rows[row].slice(0, col) + glyph + rows[row].slice(col + 1));

/** Puts walls round a drawing of floor, which moves it one cell down and to the right. */
export function walled(floor: string[]) {
  const width = Math.max(...floor.map((row) => row.length));
  const isFloor = (row: number, col: number) => floor[row - 1]?.[col - 1] === ".";
  const near = [-1, 0, 1];
  return Array.from({ length: floor.length + 2 }, (_, row) =>
    Array.from({ length: width + 2 }, (_, col) => {
      if (isFloor(row, col)) return ".";
      return near.some((down) => near.some((right) => isFloor(row + down, col + right))) ? "#" : " ";
    }).join(""),
  );
}
