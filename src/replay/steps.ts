import type { Key } from "../core/rules.js";
import { KeyList } from "../session/key-list.js";
import { REDO, UNDO } from "../session/keys.js";

const MAX_TIME = 0xffff_ffff;

/**
 * The keys of a log that changed the game, numbered from 1, at nine bytes each. Undo makes them a
 * tree: a *move* is a step that is neither undo nor redo, and its parent is the move in effect before
 * it, or 0 for the start.
 */
export class Steps {
  private readonly keys = new KeyList();
  /** For a move, its parent. For an undo or a redo, the move that it leaves in effect. */
  private readonly links: Int32Array;
  private readonly times: Uint32Array;
  private readonly undone: number[] = [];

  /** `capacity` may be generous, since the system backs only the pages that are written. */
  constructor(capacity: number) {
    this.links = new Int32Array(capacity + 1);
    this.times = new Uint32Array(capacity + 1);
  }

  get length(): number {
    return this.keys.length;
  }

  /** `time` is the milliseconds of play up to this key. */
  add(key: Key, time: number): void {
    const { undone } = this;
    let link = this.moveAt(this.length);
    if (key === UNDO) {
      undone.push(link);
      link = this.parentOf(link);
    } else if (key === REDO) link = undone.pop() ?? link;
    else if (undone.length > 0) undone.length = 0;
    this.keys.push(key);
    this.links[this.length] = link;
    if (time > 0) this.times[this.length] = Math.min(time, MAX_TIME);
  }

  keyAt(step: number): Key {
    return this.keys.at(step - 1);
  }

  timeAt(step: number): number {
    return this.times[step];
  }

  isMove(step: number): boolean {
    const key = this.keyAt(step);
    return key !== UNDO && key !== REDO;
  }

  /** The last move in effect once this step has been played. */
  moveAt(step: number): number {
    return step === 0 || this.isMove(step) ? step : this.links[step];
  }

  parentOf(move: number): number {
    return this.links[move];
  }

  /** The keys that lead from the start to this step, without those undone. */
  keysInEffect(step: number): Key[] {
    const keys: Key[] = [];
    for (let move = this.moveAt(step); move > 0; move = this.parentOf(move)) keys.push(this.keyAt(move));
    return keys.reverse();
  }
}
