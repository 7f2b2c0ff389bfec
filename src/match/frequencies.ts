import { mix } from "./text/span.js";

/** How many entities hold each value that more than one holds. Values appear only as hashes. */
export type FrequencyTable = { hashes: number[]; counts: number[] };

/** Small enough for V8 to hold without allocating. */
const HASH_MASK = 0x3fffffff;

/** Names a value within its field, which `salt` stands for. */
export const valueId = (salt: number, hash: number) => mix(salt, hash) & HASH_MASK;
/** Under this id stands the number of entities that have the field at all. */
export const populationId = (salt: number) => salt & HASH_MASK;

/** Imagined entities that hold none of the values, so that two in ten does not make a name common. */
const DAMPING = 100;

export class Frequencies {
  private readonly counts: Map<number, number>;

  constructor({ hashes, counts }: FrequencyTable) {
    this.counts = new Map(hashes.map((hash, i) => [hash, counts[i] ?? 1]));
  }

  holders(id: number): number {
    return this.counts.get(id) ?? 1;
  }

  /** The chance that another entity holds a value. `usual` is that chance for a value of which nothing is known. */
  share(salt: number, id: number, usual: number): number {
    return (this.holders(id) - 1) / (this.holders(populationId(salt)) + DAMPING) + this.rarest(salt, usual);
  }

  /** The share of a value that no other entity is known to hold. */
  rarest(salt: number, usual: number): number {
    return 1 / (this.holders(populationId(salt)) + 1 / usual);
  }
}

export const EMPTY_TABLE: FrequencyTable = { hashes: [], counts: [] };
export const NO_FREQUENCIES = new Frequencies(EMPTY_TABLE);
