import type { Cell } from "../../../src/core/grid.js";

// Sets of cells on the 4x4 board are 16-bit masks. A placement of tiles is an index with four bits for each.
const ALL_CELLS = 0xffff;
const NOT_LEFT_EDGE = 0xeeee;
const NOT_RIGHT_EDGE = 0x7777;
const UNREACHED = 255;
const PLACEMENTS_BETWEEN_REPORTS = 1 << 18;

function beside(cells: number): number {
  return (
    (((cells << 1) & NOT_LEFT_EDGE) | ((cells >> 1) & NOT_RIGHT_EDGE) | (cells << 4) | (cells >> 4)) &
    ALL_CELLS
  );
}

/** All the free cells that the blank can reach from these. */
function flood(cells: number, free: number): number {
  for (let grown; (grown = cells | (beside(cells) & free)) !== cells;) cells = grown;
  return cells;
}

/**
 * A breadth-first search back from the goal, over placements of a few tiles and the cells that the blank
 * can be in. Moves of other tiles are free, so the tables of disjoint groups add up (Korf and Felner).
 */
class TableBuilder {
  readonly moves: Uint8Array;
  reached = 0;
  /** For each placement, the blank's cells that have been expanded, those to expand now, and those for next. */
  private readonly closed: Uint16Array;
  private open: Uint16Array;
  private nextOpen: Uint16Array;
  private readonly bits: number;

  constructor(homes: readonly Cell[], blankHome: Cell) {
    this.bits = 4 * homes.length;
    this.moves = new Uint8Array(1 << this.bits).fill(UNREACHED);
    this.closed = new Uint16Array(1 << this.bits);
    this.open = new Uint16Array(1 << this.bits);
    this.nextOpen = new Uint16Array(1 << this.bits);
    const goal = homes.reduce((placement, home, slot) => placement | (home << (4 * slot)), 0);
    this.open[goal] = 1 << blankHome;
  }

  /** Expands one depth in index order, which is far kinder to the cache than a queue. */
  sweep(depth: number, report: () => void): boolean {
    let grew = false;
    for (let start = 0; start < this.moves.length; start += PLACEMENTS_BETWEEN_REPORTS) {
      if (this.expandRange(start, Math.min(this.moves.length, start + PLACEMENTS_BETWEEN_REPORTS), depth))
        grew = true;
      report();
    }
    [this.open, this.nextOpen] = [this.nextOpen, this.open];
    return grew;
  }

  private expandRange(start: number, end: number, depth: number): boolean {
    const { open, closed } = this;
    let grew = false;
    // Most entries are empty at any one depth, so they are looked at eight at a time.
    const pairs = new Int32Array(open.buffer);
    for (let at = start >> 1; at < end >> 1; at += 4) {
      if ((pairs[at] | pairs[at + 1] | pairs[at + 2] | pairs[at + 3]) === 0) continue;
      for (let placement = 2 * at; placement < 2 * at + 8; placement++) {
        const fresh = open[placement] & ~closed[placement];
        open[placement] = 0;
        if (fresh === 0) continue;
        this.expand(placement, fresh, depth);
        grew = true;
      }
    }
    return grew;
  }

  private expand(placement: number, fresh: number, depth: number): void {
    const { bits, closed, nextOpen } = this;
    if (closed[placement] === 0) {
      this.moves[placement] = depth;
      this.reached++;
    }
    let free = ALL_CELLS;
    for (let shift = 0; shift < bits; shift += 4) free ^= 1 << ((placement >> shift) & 15);
    const blanks = flood(fresh, free);
    closed[placement] |= blanks;
    for (let shift = 0; shift < bits; shift += 4) {
      const from = (placement >> shift) & 15;
      for (let ways = beside(1 << from) & blanks; ways !== 0; ways &= ways - 1) {
        const to = 31 - Math.clz32(ways & -ways);
        nextOpen[placement + ((to - from) << shift)] |= 1 << from;
      }
    }
  }
}

/** For every placement of the tiles with these homes, the fewest moves of those tiles that bring them home. */
export function buildPatternTable(
  homes: readonly Cell[],
  blankHome: Cell,
  progress: (percent: number) => void,
): Uint8Array {
  const builder = new TableBuilder(homes, blankHome);
  const placements = homes.reduce((count, _, slot) => count * (16 - slot), 1);
  const report = (): void => progress(Math.floor((100 * builder.reached) / placements));
  for (let depth = 0; builder.sweep(depth, report);) depth++;
  return builder.moves;
}
