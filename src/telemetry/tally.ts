import type { Meter } from "@opentelemetry/api";

type Total = { count: number; saved: number };

/** What a tally has gained since it was last saved. Add `count` to `total.saved` once it is. */
export type Gain = { labels: string[]; count: number; total: Total };

/**
 * A counter that costs a request two map look-ups. The SDK hashes the attributes of every addition, so it is handed the
 * totals when it collects.
 */
export class Tally {
  private readonly totals = new Map<string, Map<string, Total>>();

  constructor(
    private readonly name: string,
    private readonly description: string,
    private readonly labels: readonly string[],
  ) {}

  /** `scope` is the values of all labels but the last, joined by spaces. */
  add(scope: string, value: string, count = 1): void {
    const values = this.totals.get(scope) ?? new Map<string, Total>();
    const total = values.get(value);
    if (total) total.count += count;
    else this.totals.set(scope, values.set(value, { count, saved: 0 }));
  }

  gains(): Gain[] {
    const all = [...this.entries()].map(({ labels, total }) => ({ labels, total, count: total.count - total.saved }));
    return all.filter(({ count }) => count > 0);
  }

  register(meter: Meter): void {
    meter.createObservableCounter(this.name, { description: this.description }).addCallback((result) => {
      for (const { labels, total } of this.entries()) {
        result.observe(total.count, Object.fromEntries(this.labels.map((label, i) => [label, labels[i]])));
      }
    });
  }

  private *entries(): Generator<{ labels: string[]; total: Total }> {
    for (const [scope, values] of this.totals) {
      for (const [value, total] of values) yield { labels: [...scope.split(" ").filter(Boolean), value], total };
    }
  }
}
