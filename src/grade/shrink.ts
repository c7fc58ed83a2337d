/** The pieces that keys can lose one by one. A save and the load after it stay together. */
export function keyUnits(keys: string): string[] {
  return keys.match(/:q(?:l|n\d+s)?|:.|\[[^[\]]*\]|\S/giu) ?? [];
}

export interface Shrunk<Failure> {
  readonly keys: string;
  readonly failure: Failure;
  /** False if time ran out first. */
  readonly complete: boolean;
}

/**
 * Takes ever smaller stretches out of the keys while they still fail, until no single key can go.
 * No keys, and every one or two of the original keys, are tried too, since dropping one key at a time can miss them.
 */
export async function shrink<Failure>(
  keys: string,
  failure: Failure,
  attempt: (keys: string) => Promise<Failure | undefined>,
  hasTime: () => boolean,
): Promise<Shrunk<Failure>> {
  const original = keyUnits(keys);
  const tried = new Set([original.join("")]);
  let units = original;
  for (let improved = true; improved;) {
    improved = false;
    for (const candidate of shorterThan(units, original)) {
      const text = candidate.join("");
      if (tried.has(text)) continue;
      if (!hasTime()) return { keys, failure, complete: false };
      tried.add(text);
      const found = await attempt(text);
      if (found === undefined) continue;
      [keys, failure, units, improved] = [text, found, candidate, true];
      break;
    }
  }
  return { keys, failure, complete: true };
}

function* shorterThan(units: readonly string[], original: readonly string[]): Generator<string[]> {
  const distinct = [...new Set(original)];
  if (units.length > 0) yield [];
  if (units.length > 1) yield* distinct.map((unit) => [unit]);
  for (let stretch = units.length >> 1; stretch > 0; stretch >>= 1) {
    for (let end = units.length; end > 0; end -= stretch)
      yield units.toSpliced(Math.max(0, end - stretch), Math.min(end, stretch));
  }
  if (units.length <= 2) return;
  for (const first of distinct) {
    for (const second of distinct)
      if (original.indexOf(first) < original.lastIndexOf(second)) yield [first, second];
  }
}
