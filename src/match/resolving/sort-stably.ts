const DIGIT_BITS = 8;
const DIGITS = 2 ** DIGIT_BITS;

type Keyed = { items: Int32Array; keys: Int32Array };

const starts = new Int32Array(DIGITS + 1);

/** Keys move with their items, so that both are read in order. */
function sortByDigit({ items, keys }: Keyed, shift: number, into: Keyed): void {
  starts.fill(0);
  for (let i = 0; i < keys.length; i += 1) {
    const next = (((keys[i] ?? 0) >> shift) & (DIGITS - 1)) + 1;
    starts[next] = (starts[next] ?? 0) + 1;
  }
  for (let digit = 1; digit < DIGITS; digit += 1) starts[digit] = (starts[digit] ?? 0) + (starts[digit - 1] ?? 0);
  for (let i = 0; i < keys.length; i += 1) {
    const key = keys[i] ?? 0;
    const digit = (key >> shift) & (DIGITS - 1);
    const position = starts[digit] ?? 0;
    into.items[position] = items[i] ?? 0;
    into.keys[position] = key;
    starts[digit] = position + 1;
  }
}

/** A copy in order of keys, which must not be negative. A radix sort: millions of links take linear time. */
export function sortStably(items: ArrayLike<number>, keyOf: (item: number) => number): Int32Array {
  const { length } = items;
  if (length <= 1) return new Int32Array(items);
  let from: Keyed = { items: new Int32Array(items), keys: new Int32Array(length) };
  let into: Keyed = { items: new Int32Array(length), keys: new Int32Array(length) };
  let usedBits = 0;
  for (let i = 0; i < length; i += 1) {
    const key = keyOf(from.items[i] ?? 0);
    from.keys[i] = key;
    usedBits |= key;
  }
  for (let shift = 0; usedBits >= 2 ** shift; shift += DIGIT_BITS) {
    sortByDigit(from, shift, into);
    [from, into] = [into, from];
  }
  return from.items;
}
