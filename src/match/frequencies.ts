import { mix } from "./text/span.js";

/** How many of `population` entities hold each value that more than one holds. Values appear only as hashes. */
export type FrequencyTable = { population: number; hashes: number[]; counts: number[] };

/** Small enough for V8 to hold without allocating. */
const HASH_MASK = 0x3fffffff;

/** Names a value within its field, which `salt` stands for. */
export const valueId = (salt: number, hash: number) => mix(salt, hash) & HASH_MASK;

/** Imagined entities that hold none of the values, so that two in ten does not make a name common. */
const DAMPING = 200;

export class Frequencies {
  readonly population: number;
  private readonly counts: Map<number, number>;

  constructor({ population, hashes, counts }: FrequencyTable) {
    this.population = population;
    this.counts = new Map(hashes.map((hash, i) => [hash, counts[i] ?? 1]));
  }

  holders(id: number): number {
    return this.counts.get(id) ?? 1;
  }

  /** The chance that another entity holds a value. `usual` is that chance for a value of which nothing is known. */
  share(id: number, usual: number): number {
    return (this.holders(id) - 1) / (this.population + DAMPING) + 1 / (this.population + 1 / usual);
  }
}

export const EMPTY_TABLE: FrequencyTable = { population: 0, hashes: [], counts: [] };
export const NO_FREQUENCIES = new Frequencies(EMPTY_TABLE);
