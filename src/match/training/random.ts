import { mix } from "../text/span.js";

/** Draws whole numbers below a limit. The same seed gives the same draws. */
export type Random = (limit: number) => number;

export function seeded(seed: number): Random {
  let draws = 0;
  return (limit) => {
    draws += 1;
    return (mix(seed, draws) >>> 0) % limit;
  };
}

/** At most `most` of the items, in their order. */
export function sampleOf(items: ArrayLike<number>, most: number, random: Random): number[] {
  const sample: number[] = [];
  for (let i = 0; i < items.length; i += 1) {
    if (random(items.length - i) < most - sample.length) sample.push(items[i] ?? 0);
  }
  return sample;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const ranked = items.map((item) => ({ item, rank: random(2 ** 30) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
