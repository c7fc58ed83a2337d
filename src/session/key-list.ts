import type { Key } from "../core/rules.js";

const VERB = 0;

/** Keys at a byte each, since a game may have millions. */
export class KeyList {
  length = 0;
  private codes = new Uint8Array(64);
  private verbs: Map<number, Key> | undefined;

  at(index: number): Key {
    const code = this.codes[index];
    return code === VERB ? (this.verbs?.get(index) ?? "") : String.fromCharCode(code);
  }

  push(key: Key): void {
    if (this.length === this.codes.length) {
      const grown = new Uint8Array(4 * this.length);
      grown.set(this.codes);
      this.codes = grown;
    }
    if (key.length > 1) (this.verbs ??= new Map()).set(this.length, key);
    this.codes[this.length++] = key.length > 1 ? VERB : key.charCodeAt(0);
  }

  first(count: number): Key[] {
    return Array.from({ length: count }, (_, index) => this.at(index));
  }
}
