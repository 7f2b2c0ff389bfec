import type { Attributes, Histogram, Meter } from "@opentelemetry/api";
import type { CheckResult } from "../check/result.js";
import { bucketOf } from "../stats/latency.js";
import { Tally } from "./tally.js";

const DURATION_BUCKETS_S = [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

const checks = new Tally("dq.checks", "Records checked singly, by verdict", ["collection", "key", "verdict"]);
const reasons = new Tally("dq.reasons", "Corrections and findings, by reason code", ["collection", "reason"]);
const duplicates = new Tally("dq.duplicates", "Checks that found a duplicate", ["collection", "decision"]);
const stores = new Tally("dq.stores", "Records sent for storing, by outcome", ["outcome"]);
const lookups = new Tally("dq.lookups", "Checks on the server set-up, by the index that answered", ["index"]);
const latencies = new Tally("dq.latencies", "Single checks and stores, by duration", ["collection", "bucket"]);
const linked = new Tally("dq.linked", "Records that joined an entity", ["collection id"]);

/** What the dashboard keeps in the database. */
export const keptTallies = { checks, reasons, duplicates, latencies, linked };

const durationsOf = (meter: Meter) =>
  meter.createHistogram("http.server.request.duration", {
    description: "Time to the start of the reply",
    unit: "s",
    advice: { explicitBucketBoundaries: DURATION_BUCKETS_S },
  });

let histograms: Histogram[] = [];

/** No label ever holds a record's values. */
export const metrics = {
  durations: {
    record(seconds: number, attributes: Attributes): void {
      for (const histogram of histograms) histogram.record(seconds, attributes);
    },
  },

  register(meters: Meter[]): void {
    histograms = meters.map(durationsOf);
    for (const meter of meters) {
      for (const tally of [checks, reasons, duplicates, stores, lookups]) tally.register(meter);
    }
  },

  countCheck(collection: string, keyId: string, result: CheckResult): void {
    checks.add(`${collection} ${keyId}`, result.verdict);
    for (const field of Object.values(result.fields))
      for (const { code } of field.reasons) reasons.add(collection, code);
    if (result.duplicates[0]) duplicates.add(collection, result.duplicates[0].decision);
  },

  countLatency(collection: string, milliseconds: number): void {
    latencies.add(collection, String(bucketOf(milliseconds)));
  },

  countOutcomes(collectionId: number, outcomes: readonly string[]): void {
    for (const outcome of outcomes) {
      stores.add("", outcome);
      if (outcome === "linked") linked.add("", String(collectionId));
    }
  },

  countLookups(index: "meilisearch" | "database", count: number): void {
    lookups.add("", index, count);
  },
};
