import type { GameState, Rules } from "../core/rules.js";
import type { Setup } from "../session/setup.js";
import type { Steps } from "./steps.js";

const FIRST_SPAN = 16;
const MAX_SNAPSHOTS = 512;
/** A world of more cells than this has larger snapshots, so it gets a quarter as many. */
const LARGE_AREA = 100_000;

interface Snapshot {
  readonly move: number;
  readonly state: GameState;
}

/**
 * States to replay from, one for each span of steps: the last move in that span whose parent lies
 * before it. Whatever the span leaves in effect descends from that move, so however the undos fall,
 * every move is at most two spans from a snapshot. Spans double as the log grows, which bounds memory.
 */
export class Snapshots {
  private readonly rules: Rules;
  private readonly limit: number;
  private span = FIRST_SPAN;
  private kept: (Snapshot | undefined)[];

  constructor(
    { game, rules, options }: Setup,
    private readonly steps: Steps,
    start: GameState,
  ) {
    this.rules = rules;
    this.limit = game.area(options) > LARGE_AREA ? MAX_SNAPSHOTS / 4 : MAX_SNAPSHOTS;
    this.kept = [{ move: 0, state: rules.copy(start) }];
  }

  /** Call with each move in turn, and the state after it. */
  offer(move: number, state: GameState): void {
    while (this.slotOf(move) > this.limit) this.doubleSpan();
    if (this.entersSpan(move)) this.kept[this.slotOf(move)] = { move, state: this.rules.copy(state) };
  }

  /** A state of the caller's own, if there is a snapshot at this move. */
  copyAt(move: number): GameState | undefined {
    const snapshot = this.kept[this.slotOf(move)];
    return snapshot?.move === move ? this.rules.copy(snapshot.state) : undefined;
  }

  /** The start has slot 0 to itself. */
  private slotOf(move: number): number {
    return Math.ceil(move / this.span);
  }

  private entersSpan(move: number): boolean {
    return move === 0 || this.slotOf(this.steps.parentOf(move)) < this.slotOf(move);
  }

  private doubleSpan(): void {
    const before = this.kept;
    this.span *= 2;
    this.kept = [];
    for (const snapshot of before) {
      if (snapshot && this.entersSpan(snapshot.move)) this.kept[this.slotOf(snapshot.move)] = snapshot;
    }
  }
}
