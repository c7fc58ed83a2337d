import { type Cell, rectContains } from "../../src/core/grid.js";
import { castSight, reachOf } from "../../src/core/sight.js";
import { Feature, isIn, OPAQUE } from "./features.js";
import type { Lamp } from "./level.js";
import { rect } from "./map/rooms.js";
import { featureAt, type Stage, type State } from "./state.js";

export const TORCH_RADIUS = 4;
/** How far lamplit cells and lava can be seen from. */
export const SIGHT_RADIUS = 12;
export const BRIGHTEST = 3;
const LAMP_RADIUS = 7;

const SEEN = 1;
const AWAITS_SIGHT = 2;
const MOST_FOOTPRINTS = 64;

/** Visits what can be seen from a cell: all within torchlight, and what is lit farther off. */
export function lookFrom(state: State, origin: Cell, see: (cell: Cell) => void): void {
  const torch = reachOf(state.options.peaceful ? SIGHT_RADIUS : TORCH_RADIUS);
  castSight(
    state.level.grid,
    origin,
    SIGHT_RADIUS,
    (cell) => isIn(OPAQUE, featureAt(state, cell)),
    (cell, distance) => {
      if (distance <= torch || state.light.get(cell) > 0 || featureAt(state, cell) === Feature.Lava)
        see(cell);
    },
  );
}

/** Whether nothing blocks the line between two cells. It is the same both ways. */
export function isInLine(stage: Stage, from: Cell, to: Cell, radius: number): boolean {
  let found = false;
  castSight(
    stage.level.grid,
    from,
    radius,
    (cell) => cell !== to && isIn(OPAQUE, featureAt(stage, cell)),
    (cell) => {
      if (cell === to) found = true;
    },
  );
  return found;
}

/** Notes that the player has looked round. Sight is cast later, so a script that never asks never pays. */
export function leaveFootprint(state: State): void {
  const { player, footprints } = state;
  if (state.seen.get(player) === AWAITS_SIGHT) return;
  state.seen.set(player, AWAITS_SIGHT);
  state.footprints = { cell: player, count: (footprints?.count ?? 0) + 1, before: footprints };
  if (state.footprints.count >= MOST_FOOTPRINTS && !state.options.peaceful) catchUpSight(state);
}

/** Casts sight from every footprint. Call it before anything changes what could be seen from them. */
export function catchUpSight(state: State): void {
  const { seen } = state;
  const remember = (cell: Cell): void => seen.set(cell, SEEN);
  for (let print = state.footprints; print; print = print.before) lookFrom(state, print.cell, remember);
  state.footprints = undefined;
}

/** Tells whether the player has ever seen a cell of this level. Good until the next step. */
export function memoryOf(state: State): (cell: Cell) => boolean {
  catchUpSight(state);
  const { seen } = state;
  return (cell) => seen.get(cell) === SEEN;
}

export function shine({ level, light }: Stage, { cell: origin, room }: Lamp, isLit: boolean): void {
  const { grid, features } = level;
  const withWalls = rect(room.row - 1, room.col - 1, room.width + 2, room.height + 2);
  castSight(
    grid,
    origin,
    LAMP_RADIUS,
    (cell) => features[cell] === Feature.Wall,
    (cell, distance) => {
      if (!rectContains(withWalls, grid.rowOf(cell), grid.colOf(cell))) return;
      const brightness = distance <= reachOf(2) ? BRIGHTEST : distance <= reachOf(4) ? 2 : 1;
      light.set(cell, isLit ? brightness : 0);
    },
  );
}
