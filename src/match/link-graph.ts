import type { Links } from "./links.js";

function concat<Items extends Int32Array | Float32Array>(into: Items, parts: Items[]): Items {
  let at = 0;
  for (const part of parts) {
    into.set(part, at);
    at += part.length;
  }
  return into;
}

const END = -1;

/** The links of all slices, numbered, and reachable from either end. Typed arrays keep millions of them small. */
export class LinkGraph {
  /** Ties go to the earlier records. */
  readonly strongestFirst: Int32Array;
  /** The start of `strongestFirst` that reaches the match cut-off. */
  readonly matches: Int32Array;
  private readonly links: Links;
  /** Each record's matches are a list through `next`, in which link n has entries 2n (for `a`) and 2n + 1 (for `b`). */
  private readonly first = new Map<number, number>();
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
    this.strongestFirst = new Int32Array(count)
      .map((_, link) => link)
      .sort((x, y) => this.weight(y) - this.weight(x) || this.a(x) - this.a(y) || this.b(x) - this.b(y));
    const firstMiss = this.strongestFirst.findIndex((link) => this.weight(link) < Math.fround(matchWeight));
    this.matches = this.strongestFirst.subarray(0, firstMiss < 0 ? count : firstMiss);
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
    for (let entry = this.first.get(record) ?? END; entry !== END; entry = this.next[entry] ?? END) yield entry >> 1;
  }

  private prepend(record: number, entry: number): void {
    this.next[entry] = this.first.get(record) ?? END;
    this.first.set(record, entry);
  }
}
