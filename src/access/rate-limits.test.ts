import { expect, test } from "vitest";
import { MOST_BUCKETS, PUBLIC_LIMITS, RateLimits } from "./rate-limits.js";

function limitsAt(clock = { now: 0 }) {
  const limits = new RateLimits(() => clock.now);
  /** Seconds to wait, or 0 when admitted. */
  const waitOf = (actor, address = "192.0.2.1") => {
    try {
      limits.admit({ id: "k", ...actor }, () => address);
      return 0;
    } catch (problem) {
      return problem.extensions.retryAfter;
    }
  };
  const admittedOf = (count, ...request) =>
    Array.from({ length: count }, () => waitOf(...request)).filter((wait) => !wait).length;
  return { limits, waitOf, admittedOf };
}

test("a minute's allowance may come at once, and the wait that a refusal names is enough", () => {
  const clock = { now: 0 };
  const { waitOf, admittedOf } = limitsAt(clock);
  const till = { role: "till", requestsPerMinute: 6 };
  expect([admittedOf(10, till), waitOf(till)]).toEqual([6, 10]);
  clock.now = 10_000;
  expect(admittedOf(10, till)).toBe(1);
  clock.now = 3_600_000;
  expect(admittedOf(10, till)).toBe(6);
});

test("only public keys have limits unless one is set", () => {
  const { admittedOf } = limitsAt();
  const count = PUBLIC_LIMITS.perAddress + 10;
  expect([admittedOf(count, { role: "public" }), admittedOf(count, { role: "till" })]).toEqual([count - 10, count]);
});

test("one address cannot use up the key for the others, but many can", () => {
  const { admittedOf } = limitsAt();
  const page = { role: "public", requestsPerMinute: 8, requestsPerMinutePerAddress: 3 };
  expect(["a", "b", "c", "d"].map((address) => admittedOf(20, page, address))).toEqual([3, 3, 2, 0]);
});

test("memory is bounded, however many addresses call", () => {
  const { limits, waitOf } = limitsAt();
  for (let address = 0; address < 2 * MOST_BUCKETS; address++) waitOf({ role: "public" }, String(address));
  expect(limits.size).toBe(MOST_BUCKETS + 1);
});
