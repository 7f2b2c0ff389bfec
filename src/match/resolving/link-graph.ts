import type { Links } from "./links.js";
import { indexesBelow, sortStably } from "./sort-stably.js";

function concat<Items extends Int32Array | Float32Array>(into: Items, parts: Items[]): Items {
  let at = 0;
  for (const part of parts) {
    into.set(part, at);
    at += part.length;
  }
  return into;
}

const END = -1;
/** Links are ranked to this precision. */
const STEPS_PER_BIT = 256;
const MOST_WEIGHT = 200;

/** The links of all slices, numbered, and reachable from either end. Typed arrays keep millions of them small. */
export class LinkGraph {
  /** Ties go to the earlier records. */
  readonly strongestFirst: Int32Array;
  /** Those of `strongestFirst` that reach the match cut-off. */
  readonly matches: Int32Array;
  private readonly links: Links;
  /** Each record's matches are a list through `next`, in which link n has entries 2n (for `a`) and 2n + 1 (for `b`). */
  private readonly first: number[] = [];
  private readonly next: Int32Array;

  constructor(slices: readonly Links[], matchWeight: number) {
    const count = slices.reduce((sum, { a }) => sum + a.length, 0);
    this.links = {
      a: concat(
        new Int32Array(count),
        slices.map(({ a }) => a),
      ),
      b: concat(
        new Int32Array(count),
        slices.map(({ b }) => b),
      ),
      weight: concat(
        new Float32Array(count),
        slices.map(({ weight }) => weight),
      ),
    };
    const { a, b, weight } = this.links;
    const weakness = new Int32Array(count).map(
      (_, link) => (MOST_WEIGHT - Math.min(MOST_WEIGHT, weight[link] ?? 0)) * STEPS_PER_BIT,
    );
    this.strongestFirst = [b, a, weakness].reduce(sortStably, indexesBelow(count));
    this.matches = this.strongestFirst.filter((link) => this.weight(link) >= Math.fround(matchWeight));
    this.next = new Int32Array(2 * count);
    for (const link of this.matches.toReversed()) {
      this.prepend(this.a(link), 2 * link);
      this.prepend(this.b(link), 2 * link + 1);
    }
  }

  a(link: number): number {
    return this.links.a[link] ?? 0;
  }

  b(link: number): number {
    return this.links.b[link] ?? 0;
  }

  weight(link: number): number {
    return this.links.weight[link] ?? 0;
  }

  otherEnd(link: number, record: number): number {
    return this.a(link) === record ? this.b(link) : this.a(link);
  }

  /** A record's matching links, strongest first. */
  *matchesOf(record: number): Generator<number> {
    for (let entry = this.first[record] ?? END; entry !== END; entry = this.next[entry] ?? END) yield entry >> 1;
  }

  private prepend(record: number, entry: number): void {
    this.next[entry] = this.first[record] ?? END;
    this.first[record] = entry;
  }
}
