/** Quarter turns clockwise from north. Row 0 is at the top. */
export type Direction = 0 | 1 | 2 | 3;

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const DIRECTIONS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];

export const ROW_STEP: readonly number[] = [-1, 0, 1, 0];
export const COL_STEP: readonly number[] = [0, 1, 0, -1];
export const DIRECTION_KEYS = "wdsa";
export const SIDE_NAMES: readonly string[] = ["up", "right", "down", "left"];
export const COMPASS_NAMES: readonly string[] = ["north", "east", "south", "west"];

export function directionOf(key: string): Direction | undefined {
  switch (key) {
    case "w":
      return NORTH;
    case "d":
      return EAST;
    case "s":
      return SOUTH;
    case "a":
      return WEST;
    default:
      return undefined;
  }
}

/** Turns clockwise; negative quarters turn the other way. */
export function turn(direction: Direction, quarters: number): Direction {
  return ((direction + quarters) & 3) as Direction;
}

export function opposite(direction: Direction): Direction {
  return turn(direction, 2);
}
