import type { MapProblem } from "../../../src/core/checker.js";
import { COMPASS_NAMES } from "../../../src/core/direction.js";
import { type Cell, type Grid, NO_CELL } from "../../../src/core/grid.js";
import { grouped, plural } from "../../../src/core/text.js";
import type { Layout } from "./layout.js";
import { FLOOR, MARGIN, NOTHING, type TextMap, WALL } from "./read.js";
import { cornerSteps, forEachRegion, sideSteps } from "./shapes.js";
import type { Rule, Standard } from "./standard.js";

/** A map of noise breaks a rule millions of times, and nobody reads that far. */
const MAX_LISTED = 1000;
const CORNERS = ["north-west", "north-east", "south-east", "south-west"];

/** `NO_CELL` blames the whole map. */
type Complain = (cell: Cell, message: string) => void;

export interface World {
  readonly map: TextMap;
  readonly layout: Layout;
  /** Floor, and the walls that touch it. */
  readonly usedCells: number;
}

const JUDGES: Record<Rule, (world: World, standard: Standard, complain: Complain) => void> = {
  "open-floor"({ map }, _, complain) {
    forEachGap(map, sideSteps(map.grid), (cell, side) => {
      complain(cell, `floor has no wall to its ${COMPASS_NAMES[side]}`);
    });
  },

  "open-corner"({ map }, _, complain) {
    const sides = sideSteps(map.grid);
    const corners = cornerSteps(map.grid);
    forEachGap(map, corners, (cell, corner) => {
      // A gap that floor touches side on is the other rule's to name.
      if (sides.some((step) => map.tiles[cell + corners[corner] + step] === FLOOR)) return;
      complain(cell, `floor has no wall at its ${CORNERS[corner]} corner`);
    });
  },

  edge({ map: { grid, tiles } }, _, complain) {
    tiles.forEach((tile, cell) => {
      if (tile === FLOOR && ringOf(grid, cell) === MARGIN) complain(cell, "floor lies on the map's edge");
    });
  },

  unreachable({ map: { grid, player }, layout }, _, complain) {
    const parts: { first: Cell; area: number }[] = [];
    let main = 0;
    forEachRegion(grid, layout.floor, ({ first, cells }) => {
      parts.push({ first, area: cells.length });
      if (player === NO_CELL ? cells.length > parts[main].area : cells.includes(player))
        main = parts.length - 1;
    });
    const from = player === NO_CELL ? "the rest" : "the player";
    parts.forEach(({ first, area }, index) => {
      if (index !== main) complain(first, `${plural(area, "cell")} of floor cannot be reached from ${from}`);
    });
  },

  "dead-end"({ layout }, { maxDeadEnd }, complain) {
    for (const { first, measure } of layout.deadEnds) {
      if (measure > maxDeadEnd)
        complain(first, `a hallway comes to a dead end after ${plural(measure, "cell")}`);
    }
  },

  "few-rooms"({ layout }, { minRooms }, complain) {
    const count = layout.rooms.length;
    if (count < minRooms) complain(NO_CELL, `the map has ${plural(count, "room")}, and needs ${minRooms}`);
  },

  "tiny-room"({ layout }, { minRoomSize }, complain) {
    for (const { first, width, height, block } of layout.rooms) {
      if (block >= minRoomSize) continue;
      complain(
        first,
        `a ${width}x${height} room is tiny: it holds no ${minRoomSize}x${minRoomSize} block of floor`,
      );
    }
  },

  "wide-hallway"({ layout }, { maxHallwayWidth }, complain) {
    for (const { first, measure } of layout.wideStretches) {
      if (measure <= maxHallwayWidth) continue;
      complain(first, `a hallway is ${measure} cells wide, and the limit is ${maxHallwayWidth}`);
    }
  },

  "straight-hallways"({ layout: { hallways } }, { maxStraight }, complain) {
    const straight = hallways.filter((hallway) => hallway.straight);
    if (straight.length * 100 <= maxStraight * hallways.length) return;
    const share = `${straight.length} of ${plural(hallways.length, "hallway")}`;
    complain(straight[0].first, `too many hallways are straight: ${share}, and the limit is ${maxStraight}%`);
  },

  "little-used"(world, { minUsed }, complain) {
    const used = usedPercent(world);
    if (used < minUsed)
      complain(NO_CELL, `floor and its walls cover ${used}% of the map, and need ${minUsed}%`);
  },
};

/** Problems rule by rule, and from the top left within each. */
export function judge(world: World, standard: Standard): MapProblem[] {
  const { grid } = world.map;
  return standard.rules.flatMap((rule) => {
    const problems: MapProblem[] = [];
    const add: Complain = (cell, message) => {
      if (cell === NO_CELL) problems.push({ rule, row: 0, col: 0, message, wholeMap: true });
      else problems.push({ rule, row: grid.rowOf(cell) - MARGIN, col: grid.colOf(cell) - MARGIN, message });
    };
    let count = 0;
    JUDGES[rule](world, standard, (cell, message) => {
      if (++count <= MAX_LISTED) add(cell, message);
    });
    problems.sort((first, second) => first.row - second.row || first.col - second.col);
    if (count > MAX_LISTED) add(NO_CELL, `and ${grouped(count - MAX_LISTED)} more like these`);
    return problems;
  });
}

export function countUsedCells({ grid, tiles }: TextMap): number {
  const steps = [...sideSteps(grid), ...cornerSteps(grid)];
  let used = 0;
  tiles.forEach((tile, cell) => {
    if (tile === FLOOR || (tile === WALL && steps.some((step) => tiles[cell + step] === FLOOR))) used++;
  });
  return used;
}

export function usedPercent({ map: { size }, usedCells }: World): number {
  return Math.floor((100 * usedCells) / (size.width * size.height));
}

/** Visits each floor cell that has nothing one of these steps away. Beyond the edge is the edge rule's affair. */
function forEachGap(
  { grid, tiles }: TextMap,
  steps: number[],
  visit: (cell: Cell, way: number) => void,
): void {
  for (let cell = 0; cell < grid.area; cell++) {
    if (tiles[cell] !== FLOOR) continue;
    for (let way = 0; way < steps.length; way++) {
      const next = cell + steps[way];
      if (tiles[next] === NOTHING && ringOf(grid, next) >= MARGIN) visit(cell, way);
    }
  }
}

/** How far a cell is from the grid's edge. */
function ringOf(grid: Grid, cell: Cell): number {
  const row = grid.rowOf(cell);
  const col = grid.colOf(cell);
  return Math.min(row, col, grid.height - 1 - row, grid.width - 1 - col);
}
