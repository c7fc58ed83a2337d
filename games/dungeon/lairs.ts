import { NO_CELL } from "../../src/core/grid.js";
import { BESTIARY } from "./bestiary.js";
import { FOOTING, isIn } from "./features.js";
import { type Lair, SECTOR_COLS, sectorOf } from "./level.js";
import { featureAt, type Monster, monsterAt, type Stage } from "./state.js";

export const enum LairState {
  Dormant,
  Roused,
  Slain,
}

const NO_ROUTE: readonly number[] = [];
/** Beyond any cell of the nine sectors around the player. */
const FORGOTTEN_DISTANCE = 128;

function monsterFrom(lair: Lair, depth: number): Monster {
  const health = BESTIARY[lair.kind].health[depth - 1];
  return { lair, kind: lair.kind, cell: lair.cell, health, alert: 0, rest: 0, aim: NO_CELL, route: NO_ROUTE };
}

/** Brings in the monsters of the sectors around the player, and sends those far behind back home. */
export function rouseMonsters(stage: Stage): void {
  const { level, lairStates, player } = stage;
  stage.monsters = stage.monsters.filter(({ cell, lair }) => {
    const isNear = level.grid.distance(cell, player) <= FORGOTTEN_DISTANCE;
    if (!isNear) lairStates.set(lair.index, LairState.Dormant);
    return isNear;
  });
  const centre = sectorOf(level.grid, player);
  for (let near = 0; near < 9; near++) {
    const sector = centre + (Math.floor(near / 3) - 1) * SECTOR_COLS + (near % 3) - 1;
    for (const lair of level.lairsBySector[sector] ?? []) {
      if (!isAtHome(stage, lair)) continue;
      lairStates.set(lair.index, LairState.Roused);
      stage.monsters.push(monsterFrom(lair, level.depth));
    }
  }
}

/** Every living monster of the level, however far away. */
export function allMonsters(stage: Stage): Monster[] {
  const { lairs, depth } = stage.level;
  return [
    ...stage.monsters,
    ...lairs.filter((lair) => isAtHome(stage, lair)).map((lair) => monsterFrom(lair, depth)),
  ];
}

function isAtHome(stage: Stage, { index, cell }: Lair): boolean {
  return (
    stage.lairStates.get(index) === LairState.Dormant &&
    cell !== stage.player &&
    isIn(FOOTING, featureAt(stage, cell)) &&
    monsterAt(stage, cell) === undefined
  );
}
