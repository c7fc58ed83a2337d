// Whole numbers, most of them zero or small, as text: six bits to a character of the base64 alphabet.
// Each number that is not zero is the count of zeros before it, its size and its sign. Counts and sizes
// are Exp-Golomb codes.

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** The sizes' code has this order, which suits the trained weights best. */
const SIZE_ORDER = 2;

export function encodeWeights(values: Int16Array): string {
  const bits: number[] = [];
  const write = (value: number, order: number): void => {
    const digits = [...(value + (1 << order)).toString(2)].map(Number);
    bits.push(...new Array<number>(digits.length - 1 - order).fill(0), ...digits);
  };
  let zeros = 0;
  for (const value of values) {
    if (value === 0) zeros++;
    else {
      write(zeros, 0);
      write(Math.abs(value) - 1, SIZE_ORDER);
      bits.push(Number(value < 0));
      zeros = 0;
    }
  }
  write(zeros, 0);
  let text = "";
  for (let at = 0; at < bits.length; at += 6)
    text +=
      ALPHABET[
        parseInt(
          bits
            .slice(at, at + 6)
            .join("")
            .padEnd(6, "0"),
          2,
        )
      ];
  return text;
}

export function decodeWeights(text: string, count: number): Int16Array {
  const sixes = new Uint8Array(128);
  for (let six = 0; six < 64; six++) sixes[ALPHABET.charCodeAt(six)] = six;
  let next = 0;
  let held = 0;
  let heldCount = 0;
  const bit = (): number => {
    if (heldCount === 0) {
      if (next === text.length) throw new Error("the 2048 engine's weights are cut short");
      held = sixes[text.charCodeAt(next++)];
      heldCount = 6;
    }
    return (held >> --heldCount) & 1;
  };
  const read = (order: number): number => {
    let length = order;
    while (bit() === 0) length++;
    let value = 1;
    for (; length > 0; length--) value = 2 * value + bit();
    return value - (1 << order);
  };

  const values = new Int16Array(count);
  for (let at = read(0); at < count; at += 1 + read(0)) {
    const size = read(SIZE_ORDER) + 1;
    values[at] = bit() === 0 ? size : -size;
  }
  return values;
}
