import { type Cell, NO_CELL } from "../../../src/core/grid.js";
import type { Budget } from "./budget.js";
import { fingerprintAfter } from "./fingerprint.js";
import { Queue } from "./queue.js";
import { EXIT_SLOTS, type Route, type Task } from "./task.js";

/** Guesses the moves left on the board that starts at `base`. It is 0 for the solved board. */
export type Estimate = (boards: Uint8Array, base: number) => number;

/** The most nodes that these searches may expand, since they keep every board that they see. */
export const MAX_FRONTIER_NODES = 1_000_000;

const FIRST_CAPACITY = 1024;
const NO_NODE = -1;
/** Among equal totals, A* takes the deeper board first. */
const DEPTH_BONUS = 1e-7;

/** Every board seen so far, numbered in the order of discovery. */
class SearchTree {
  boards: Uint8Array;
  readonly parents: number[] = [NO_NODE];
  readonly depths: number[] = [0];
  private readonly blanks: Cell[];
  private readonly fingerprints: number[] = [0];
  /** An open-addressed set of nodes, at most half full. */
  private slots = new Int32Array(2 * FIRST_CAPACITY).fill(NO_NODE);
  private readonly area: number;

  constructor(private readonly task: Task) {
    this.area = task.grid.area;
    this.boards = new Uint8Array(FIRST_CAPACITY * this.area);
    this.boards.set(task.tiles);
    this.blanks = [task.blank];
    this.slots[0] = 0;
  }

  isSolved(node: number): boolean {
    for (let cell = 0; cell < this.area; cell++)
      if (this.boards[node * this.area + cell] !== cell) return false;
    return true;
  }

  /** Calls `reach` with each board one move on that is new, or that this is a shorter way to. */
  expand(node: number, reach: (child: number) => void): void {
    const { exits } = this.task;
    const depth = this.depths[node] + 1;
    for (let slot = this.blanks[node] * EXIT_SLOTS; exits[slot] !== NO_CELL; slot++) {
      const child = this.nodeAfter(node, exits[slot]);
      if (child < this.depths.length && this.depths[child] <= depth) continue;
      this.parents[child] = node;
      this.depths[child] = depth;
      reach(child);
    }
  }

  routeTo(node: number): Route {
    const backwards: Route = [];
    for (; node !== 0; node = this.parents[node]) backwards.push(this.blanks[node]);
    return backwards.reverse();
  }

  private nodeAfter(node: number, next: Cell): number {
    const fresh = this.blanks.length;
    if (2 * fresh === this.slots.length) this.grow();
    const { boards, area } = this;
    const blank = this.blanks[node];
    const tile = boards[node * area + next];
    boards.copyWithin(fresh * area, node * area, (node + 1) * area);
    boards[fresh * area + blank] = tile;
    boards[fresh * area + next] = this.task.blankHome;
    this.fingerprints[fresh] = fingerprintAfter(this.fingerprints[node], tile, next, blank);
    const slot = this.slotFor(fresh);
    if (this.slots[slot] === NO_NODE) this.slots[slot] = this.blanks.push(next) - 1;
    return this.slots[slot];
  }

  /** Where an equal board is kept, or else the empty slot for this one. */
  private slotFor(node: number): number {
    const mask = this.slots.length - 1;
    let slot = this.fingerprints[node] & mask;
    while (this.slots[slot] !== NO_NODE && !this.areEqual(this.slots[slot], node)) slot = (slot + 1) & mask;
    return slot;
  }

  private areEqual(first: number, second: number): boolean {
    const { boards, area } = this;
    if (this.fingerprints[first] !== this.fingerprints[second]) return false;
    for (let cell = 0; cell < area; cell++)
      if (boards[first * area + cell] !== boards[second * area + cell]) return false;
    return true;
  }

  private grow(): void {
    const boards = new Uint8Array(2 * this.boards.length);
    boards.set(this.boards);
    this.boards = boards;
    this.slots = new Int32Array(2 * this.slots.length).fill(NO_NODE);
    for (let node = 0; node < this.blanks.length; node++) this.slots[this.slotFor(node)] = node;
  }
}

export function breadthFirst(task: Task, budget: Budget): Route {
  const tree = new SearchTree(task);
  let solved = tree.isSolved(0) ? 0 : NO_NODE;
  const check = (child: number): void => {
    if (tree.isSolved(child)) solved = child;
  };
  // Nodes are numbered as they are found, so the numbers are the queue.
  for (let node = 0; solved === NO_NODE; node++) {
    budget.spend();
    tree.expand(node, check);
  }
  return tree.routeTo(solved);
}

/** Expands no board twice, which loses nothing when the estimate is consistent. */
export function aStar(task: Task, budget: Budget, estimate: Estimate): Route {
  const tree = new SearchTree(task);
  const queue = new Queue();
  const expanded = new Set<number>();
  const enqueue = (child: number): void =>
    queue.push(child, tree.depths[child] * (1 - DEPTH_BONUS) + estimate(tree.boards, child * task.grid.area));
  let node = 0;
  for (; !tree.isSolved(node); node = queue.pop()) {
    if (expanded.has(node)) continue;
    budget.spend();
    expanded.add(node);
    tree.expand(node, enqueue);
  }
  return tree.routeTo(node);
}
