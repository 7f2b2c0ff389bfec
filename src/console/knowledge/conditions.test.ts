import { expect, test } from "vitest";
import { conditionInWords, conditionOf, linesOf } from "./conditions.js";

test.each([
  [{ required: true }, "must be filled in"],
  [{ not: { contains: "test" } }, "must not contain test"],
  [{ equals: "007" }, "must equal 007"],
  [{ in: ["Paris, TX", "Rome"] }, "must be one of Paris, TX; Rome"],
  [{ all: [{ min: 0 }, { below: 2.5 }] }, "must be at least 0 and must be below 2.5"],
  [{ any: [{ above: "2020-01-31" }, { not: { date: true } }] }, "must be above 2020-01-31 or must not be a date"],
])("%j reads as %j and comes back from the form unchanged", (condition, words) => {
  expect(conditionInWords(condition)).toBe(words);
  expect(conditionOf(linesOf(condition))).toEqual(condition);
});

test("tests side by side become lines that must all hold", () => {
  expect(conditionOf(linesOf({ begins: "A", not: { length: 3 } }))).toEqual({
    all: [{ begins: "A" }, { not: { length: 3 } }],
  });
});

test.each([
  { not: { begins: "A", ends: "Z" } },
  { required: true, any: [{ length: 2 }, { length: 3 }] },
  { any: [{ begins: "A", length: 2 }, { length: 3 }] },
  { all: [{ any: [{ length: 2 }, { length: 3 }] }] },
  { in: ["a;b", "c"] },
])("%j is kept out of the form, which would change its meaning", (condition) => {
  expect(linesOf(condition)).toBeUndefined();
});
