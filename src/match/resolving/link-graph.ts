import { Islands } from "./islands.js";
import type { Links } from "./link-collector.js";
import { sortStably } from "./sort-stably.js";

function concat<Items extends Int32Array | Float32Array>(into: Items, parts: Items[]): Items {
  let at = 0;
  for (const part of parts) {
    into.set(part, at);
    at += part.length;
  }
  return into;
}

function indexesWhere(count: number, isWanted: (index: number) => boolean): Int32Array {
  const indexes = new Int32Array(count);
  let found = 0;
  for (let index = 0; index < count; index += 1) if (isWanted(index)) indexes[found++] = index;
  return indexes.subarray(0, found);
}

/** Link n has the ends 2n, at `a`, and 2n + 1, at `b`. */
export const linkOf = (end: number) => end >> 1;
export const NO_END = -1;

/** Links are ranked to this precision. */
const STEPS_PER_BIT = 256;
const MOST_WEIGHT = 200;

/** The links of all slices, numbered, and reachable from either end. Typed arrays keep millions of them small. */
export class LinkGraph {
  /**
   * The links that reach the match cut-off. Those of one island stand together, strongest first: no join on one island
   * bears on another, and an island's records stay in the processor's cache while it is resolved.
   */
  readonly matches: Int32Array;
  private readonly links: Links;
  /** The ends of each record's matches are a list through `next`. */
  private readonly first: number[] = [];
  private readonly next: Int32Array;

  /** `founderOf` gives one number to records that are already joined. */
  constructor(slices: readonly Links[], matchWeight: number, founderOf: (record: number) => number) {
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
    const least = Math.fround(matchWeight);
    const isMatch = (link: number) => this.weight(link) >= least;
    const islands = new Islands(founderOf);
    for (let link = 0; link < count; link += 1) if (isMatch(link)) islands.connect(this.a(link), this.b(link));
    this.matches = sortStably(this.strongestFirst(isMatch), (link) => islands.of(this.a(link)));
    this.next = new Int32Array(2 * count);
    for (const link of this.matches.toReversed()) {
      this.prepend(this.a(link), 2 * link);
      this.prepend(this.b(link), 2 * link + 1);
    }
  }

  /** Ties go to the earlier records. */
  strongestFirst(isWanted: (link: number) => boolean): Int32Array {
    const wanted = indexesWhere(this.links.a.length, isWanted);
    const byRecords = sortStably(
      sortStably(wanted, (link) => this.b(link)),
      (link) => this.a(link),
    );
    return sortStably(byRecords, (link) => (MOST_WEIGHT - Math.min(MOST_WEIGHT, this.weight(link))) * STEPS_PER_BIT);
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

  /** Where a record's strongest match ends at it. `nextEnd` leads on to its weaker ones. */
  firstEnd(record: number): number {
    return this.first[record] ?? NO_END;
  }

  nextEnd(end: number): number {
    return this.next[end] ?? NO_END;
  }

  private prepend(record: number, end: number): void {
    this.next[end] = this.firstEnd(record);
    this.first[record] = end;
  }
}
