const DIGIT_BITS = 8;
const DIGITS = 2 ** DIGIT_BITS;

/** Orders indexes by their keys, which must not be negative. A radix sort: millions of links take linear time. */
export function sortStably(indexes: Int32Array, keys: Int32Array): Int32Array {
  const usedBits = keys.reduce((bits, key) => bits | key, 0);
  let from = indexes;
  let to: Int32Array = new Int32Array(indexes.length);
  for (let shift = 0; indexes.length > 1 && usedBits >= 2 ** shift; shift += DIGIT_BITS) {
    const starts = new Int32Array(DIGITS + 1);
    for (let i = 0; i < keys.length; i += 1) {
      const next = (((keys[i] ?? 0) >>> shift) % DIGITS) + 1;
      starts[next] = (starts[next] ?? 0) + 1;
    }
    for (let digit = 1; digit < DIGITS; digit += 1) starts[digit] = (starts[digit] ?? 0) + (starts[digit - 1] ?? 0);
    for (let i = 0; i < from.length; i += 1) {
      const index = from[i] ?? 0;
      const digit = ((keys[index] ?? 0) >>> shift) % DIGITS;
      const position = starts[digit] ?? 0;
      to[position] = index;
      starts[digit] = position + 1;
    }
    [from, to] = [to, from];
  }
  return from;
}

export const indexesBelow = (count: number) => new Int32Array(count).map((_, index) => index);
