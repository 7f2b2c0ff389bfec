import { expect, test } from "vitest";
import { bucketOf, percentileOf } from "./latency.js";

const countsOf = (...pairs) => new Map(pairs.map(([milliseconds, count]) => [String(bucketOf(milliseconds)), count]));

test.each([0.05, 0.2, 1, 37, 9000])("%d ms is reported at most 19%% high", (milliseconds) => {
  const ratio = percentileOf(countsOf([milliseconds, 1]), 0.5) / milliseconds;
  expect(ratio).toBeGreaterThanOrEqual(1);
  expect(ratio).toBeLessThan(1.19);
});

test("two slow requests in a hundred move the 99th percentile and not the median", () => {
  const counts = countsOf([16, 2], [0.25, 98]);
  expect([percentileOf(counts, 0.5), percentileOf(counts, 0.99)]).toEqual([0.256, 16.4]);
});

test("no requests have no percentile", () => {
  expect(percentileOf(new Map(), 0.5)).toBeNull();
});
