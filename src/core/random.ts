const GOLDEN_GAMMA = 0x9e3779b97f4a7c15n;
const TWO_TO_32 = 0x1_0000_0000;

/** Output number `index`, counted from 1, of SplitMix64 started at `seed`. */
export function splitMix64(seed: bigint, index: number): bigint {
  let mixed = BigInt.asUintN(64, seed + BigInt(index) * GOLDEN_GAMMA);
  mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
  mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
  return mixed ^ (mixed >> 31n);
}

/** xoshiro128** 1.1, by Blackman and Vigna. Every saved game depends on these exact numbers. */
export class Random {
  constructor(
    private a: number,
    private b: number,
    private c: number,
    private d: number,
  ) {}

  /** Stream `n` of a seed takes its state from outputs 2n+1 and 2n+2 of SplitMix64, low words first. */
  static fromSeed(seed: bigint, stream = 0): Random {
    const first = splitMix64(seed, 2 * stream + 1);
    const second = splitMix64(seed, 2 * stream + 2);
    const word = (value: bigint): number => Number(BigInt.asIntN(32, value));
    return new Random(word(first), word(first >> 32n), word(second), word(second >> 32n));
  }

  copy(): Random {
    return new Random(this.a, this.b, this.c, this.d);
  }

  words(): number[] {
    return [this.a, this.b, this.c, this.d];
  }

  /** 32 random bits, unsigned. */
  next(): number {
    const scaled = Math.imul(this.b, 5);
    const result = Math.imul((scaled << 7) | (scaled >>> 25), 9);
    const shifted = this.b << 9;
    this.c ^= this.a;
    this.d ^= this.b;
    this.b ^= this.c;
    this.a ^= this.d;
    this.c ^= shifted;
    this.d = (this.d << 11) | (this.d >>> 21);
    return result >>> 0;
  }

  /** A whole number from 0 up to, but not including, `bound`. Draws again rather than be biased. */
  below(bound: number): number {
    for (;;) {
      const value = this.next();
      const remainder = (value >>> 0) % (bound >>> 0);
      if (value - remainder <= TWO_TO_32 - bound) return remainder;
    }
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  shuffle<T>(items: { length: number; [index: number]: T }): void {
    for (let last = items.length - 1; last > 0; last--) {
      const chosen = this.below(last + 1);
      const item = items[chosen];
      items[chosen] = items[last];
      items[last] = item;
    }
  }
}
