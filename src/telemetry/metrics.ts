import { metrics as api, type Meter } from "@opentelemetry/api";
import type { CheckResult } from "../check/result.js";

const DURATION_BUCKETS_S = [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

/**
 * A counter that costs a request two map look-ups. The SDK hashes the attributes of every addition, so it is handed the
 * totals when it collects.
 */
class Tally {
  private readonly totals = new Map<string, Map<string, { count: number }>>();

  constructor(
    private readonly name: string,
    private readonly description: string,
    private readonly labels: readonly string[],
  ) {}

  /** `scope` is the values of all labels but the last, joined by spaces. */
  add(scope: string, value: string, count = 1): void {
    const values = this.totals.get(scope) ?? new Map<string, { count: number }>();
    const total = values.get(value);
    if (total) total.count += count;
    else this.totals.set(scope, values.set(value, { count }));
  }

  register(meter: Meter): void {
    meter.createObservableCounter(this.name, { description: this.description }).addCallback((result) => {
      for (const [scope, values] of this.totals) {
        for (const [value, { count }] of values) {
          const parts = [...scope.split(" ").filter(Boolean), value];
          result.observe(count, Object.fromEntries(this.labels.map((label, i) => [label, parts[i]])));
        }
      }
    });
  }
}

const checks = new Tally("dq.checks", "Records checked singly, by verdict", ["collection", "key", "verdict"]);
const reasons = new Tally("dq.reasons", "Corrections and findings, by reason code", ["collection", "reason"]);
const duplicates = new Tally("dq.duplicates", "Checks that found a duplicate", ["collection", "decision"]);
const stores = new Tally("dq.stores", "Records sent for storing, by outcome", ["outcome"]);
const lookups = new Tally("dq.lookups", "Checks on the server set-up, by the index that answered", ["index"]);

const durationsOf = (meter: Meter) =>
  meter.createHistogram("http.server.request.duration", {
    description: "Time to the start of the reply",
    unit: "s",
    advice: { explicitBucketBoundaries: DURATION_BUCKETS_S },
  });

export const meter = () => api.getMeter("dq-firewall");

/** No label ever holds a record's values. */
export const metrics = {
  durations: durationsOf(meter()),

  /** Call once the SDK has started: instruments made before then record nothing. */
  register(): void {
    this.durations = durationsOf(meter());
    for (const tally of [checks, reasons, duplicates, stores, lookups]) tally.register(meter());
  },

  countCheck(collection: string, keyId: string, result: CheckResult): void {
    checks.add(`${collection} ${keyId}`, result.verdict);
    for (const field of Object.values(result.fields))
      for (const { code } of field.reasons) reasons.add(collection, code);
    if (result.duplicates[0]) duplicates.add(collection, result.duplicates[0].decision);
  },

  countOutcomes(outcomes: readonly string[]): void {
    for (const outcome of outcomes) stores.add("", outcome);
  },

  countLookups(index: "meilisearch" | "database", count: number): void {
    lookups.add("", index, count);
  },
};
