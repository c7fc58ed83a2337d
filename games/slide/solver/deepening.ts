import { type Cell, NO_CELL } from "../../../src/core/grid.js";
import type { Budget } from "./budget.js";
import { EXIT_SLOTS, type Route, type Task } from "./task.js";

/** A depth-first search that IDA* runs again and again with a higher bound. */
export interface BoundedSearch {
  /** No solution is shorter. It rises as bounds are ruled out, so a search that was cut short still proves it. */
  bound: number;
  /** A solution of exactly `bound` moves, if there is one. */
  run(): Route | undefined;
}

/** IDA*, by Korf. The bound goes up in twos, since all solutions of a board are even or all are odd. */
export function deepen(search: BoundedSearch, budget: Budget): Route {
  for (; ; search.bound += 2) {
    budget.activity = `looking for ${search.bound} moves`;
    const route = search.run();
    if (route) return route;
  }
}

/** The textbook search: Manhattan distance, and no move that undoes the last. */
export class ManhattanSearch implements BoundedSearch {
  bound: number;
  private readonly tiles: Uint8Array;
  private readonly exits: Int8Array;
  private readonly distances: Uint8Array;
  private readonly area: number;
  private readonly backwards: Route = [];

  constructor(
    private readonly task: Task,
    private readonly budget: Budget,
  ) {
    this.bound = task.manhattan;
    this.tiles = task.tiles.slice();
    this.exits = task.exits;
    this.distances = task.distances;
    this.area = task.grid.area;
  }

  run(): Route | undefined {
    const { blank, manhattan } = this.task;
    return this.descend(blank, NO_CELL, manhattan, this.bound) ? this.backwards.reverse() : undefined;
  }

  private descend(blank: Cell, previous: Cell, estimate: number, movesLeft: number): boolean {
    if (estimate === 0) return true;
    this.budget.spend();
    const { tiles, exits, distances, area } = this;
    for (let slot = blank * EXIT_SLOTS, next; (next = exits[slot]) !== NO_CELL; slot++) {
      if (next === previous) continue;
      const tile = tiles[next];
      const after = estimate + distances[tile * area + blank] - distances[tile * area + next];
      if (after >= movesLeft) continue;
      tiles[blank] = tile;
      if (this.descend(next, blank, after, movesLeft - 1)) {
        this.backwards.push(next);
        return true;
      }
      tiles[next] = tile;
    }
    return false;
  }
}
