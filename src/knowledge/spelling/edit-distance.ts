/** Longer text is not checked for spelling. */
export const MAX_SPELLED_LENGTH = 100;

const WIDTH = MAX_SPELLED_LENGTH + 2;
const table = new Uint8Array(WIDTH * WIDTH);

/**
 * Counts insertions, deletions, substitutions and swaps of neighbours. Gives `limit + 1` for anything further,
 * which lets it fill only a band of the table and stop early.
 */
export function editDistance(a: string, b: string, limit: number): number {
  const beyond = limit + 1;
  if (Math.abs(a.length - b.length) > limit || Math.max(a.length, b.length) > MAX_SPELLED_LENGTH) return beyond;
  for (let j = 0; j <= b.length; j += 1) table[j] = j;

  for (let i = 1; i <= a.length; i += 1) {
    const row = i * WIDTH;
    const first = Math.max(1, i - limit);
    const last = Math.min(b.length, i + limit);
    const letter = a.charCodeAt(i - 1);
    let least = first === 1 ? i : beyond;
    table[row + first - 1] = least;
    table[row + last + 1] = beyond;

    for (let j = first; j <= last; j += 1) {
      const cell = row + j;
      const substitution = (table[cell - WIDTH - 1] ?? 0) + (letter === b.charCodeAt(j - 1) ? 0 : 1);
      let cost = Math.min(substitution, (table[cell - WIDTH] ?? 0) + 1, (table[cell - 1] ?? 0) + 1);
      if (i > 1 && j > 1 && letter === b.charCodeAt(j - 2) && a.charCodeAt(i - 2) === b.charCodeAt(j - 1)) {
        cost = Math.min(cost, (table[cell - 2 * WIDTH - 2] ?? 0) + 1);
      }
      table[cell] = cost;
      least = Math.min(least, cost);
    }
    if (least > limit) return beyond;
  }
  return Math.min(beyond, table[a.length * WIDTH + b.length] ?? 0);
}
