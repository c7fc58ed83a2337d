import type { GameState, Key, Rules } from "../core/rules.js";
import { KeyList } from "./key-list.js";

const COARSE_INTERVAL = 1024;
const FINE_INTERVAL = 8;
const READY_INTERVAL = 32;

interface Snapshot<State> {
  readonly position: number;
  readonly state: State;
}

/**
 * The state, and the keys that changed it, with undo and redo. Undo replays from a snapshot.
 * Coarse snapshots are taken during play. Fine ones are taken by undo, and only the recent
 * ones are kept, so undo costs a constant on average and little memory.
 */
export class Timeline<State extends GameState> {
  state: State;
  /** How many keys are in effect. Those beyond it can be redone. */
  position = 0;
  private readonly changes = new KeyList();
  private readonly coarse: State[] = [];
  private fine: Snapshot<State>[] = [];

  /** `keepsUndoReady` takes some fine snapshots during play too, so that not even a first undo is slow. */
  constructor(
    private readonly rules: Rules<unknown, State>,
    start: State,
    private readonly keepsUndoReady = false,
  ) {
    this.state = start;
    this.coarse.push(rules.copy(start));
  }

  play(key: Key): boolean {
    if (!this.rules.step(this.state, key)) return false;
    this.changes.length = this.position;
    this.changes.push(key);
    this.advance();
    return true;
  }

  redo(): boolean {
    if (this.position === this.changes.length) return false;
    this.rules.step(this.state, this.changes.at(this.position));
    this.advance();
    return true;
  }

  undo(): boolean {
    if (this.position === 0) return false;
    const target = --this.position;
    const { rules, changes } = this;
    const nearest = this.dropSnapshotsAfter(target);
    this.state = rules.copy(nearest.state);
    for (let position = nearest.position; position < target;) {
      rules.step(this.state, changes.at(position++));
      if (position % FINE_INTERVAL === 0 || position === target) {
        this.fine.push({ position, state: rules.copy(this.state) });
      }
    }
    return true;
  }

  keysInEffect(): Key[] {
    return this.changes.first(this.position);
  }

  private advance(): void {
    if (++this.position % READY_INTERVAL === 0 && this.keepsUndoReady) {
      this.fine.push({ position: this.position, state: this.rules.copy(this.state) });
    }
    if (this.position % COARSE_INTERVAL !== 0) return;
    this.coarse.push(this.rules.copy(this.state));
    this.fine = this.fine.filter(({ position }) => position > this.position - 2 * COARSE_INTERVAL);
  }

  /** Returns the latest snapshot that is left. */
  private dropSnapshotsAfter(target: number): Snapshot<State> {
    const { coarse, fine } = this;
    const index = Math.floor(target / COARSE_INTERVAL);
    if (coarse.length > index + 1) coarse.pop();
    while (fine.length > 0 && fine[fine.length - 1].position > target) fine.pop();
    const latest = fine.at(-1);
    const position = index * COARSE_INTERVAL;
    return latest && latest.position > position ? latest : { position, state: coarse[index] };
  }
}
