import { expect, test } from "vitest";
import { Random, splitMix64 } from "../../src/core/random.js";

const draw = (count: number, next: () => number) => Array.from({ length: count }, next);

test("xoshiro128** gives its reference outputs", () => {
  const random = new Random(1, 2, 3, 4);
  expect(draw(6, () => random.next())).toEqual([11520, 0, 5927040, 70819200, 2031721883, 1637235492]);
});

test("SplitMix64 gives its reference outputs", () => {
  expect([1, 2, 3].map((index) => splitMix64(1234567n, index))).toEqual([
    6457827717110365317n,
    3203168211198807973n,
    9817491932198370423n,
  ]);
});

test("every bit of a seed, and the stream, changes the numbers", () => {
  const seeds = [0n, ...Array.from({ length: 63 }, (_, bit) => 1n << BigInt(bit))];
  const firsts = seeds.flatMap((seed) => [0, 1].map((stream) => Random.fromSeed(seed, stream).next()));
  expect(new Set(firsts).size).toBe(128);
});

test("a range that does not divide 2^32 has no bias", () => {
  const random = Random.fromSeed(1n);
  // A plain remainder would put half of the draws in the lowest third.
  const low = draw(30_000, () => random.below(3 * 2 ** 30)).filter((value) => value < 2 ** 30);
  expect(low.length / 30_000).toBeCloseTo(1 / 3, 1.7);
});

test("a shuffle makes every order about equally often", () => {
  const random = Random.fromSeed(2n);
  const counts = new Map<string, number>();
  for (let round = 0; round < 12_000; round++) {
    const items = [1, 2, 3];
    random.shuffle(items);
    counts.set(items.join(), (counts.get(items.join()) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
});
