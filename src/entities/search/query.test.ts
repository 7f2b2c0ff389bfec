import fc from "fast-check";
import { expect, test } from "vitest";
import { Query } from "./query.js";

const TEXT = "Zoë O'Halloran 41 N PERRY ST +19375550142";

test.each([
  ["zoe OHALLORAN", 1],
  ["perry o’halloran", 1],
  ["ohall", 0.8],
  ["ohalolran", 0.6],
  ["0142", 0.6],
  ["zoe smith", 0],
  ["42", 0],
  ["(.*)", 0],
])("%s scores %d", (text, score) => {
  expect(new Query(text).scoreOf(TEXT)).toBe(score);
});

test("the quick test never rules out a record that fits", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abAé'"), minLength: 4, maxLength: 7 });
  const fits = fc.property(word, word, (asked, name) => {
    const query = new Query(asked);
    return query.scoreOf(name) === 0 || query.mayFit(JSON.stringify({ x: name }));
  });
  fc.assert(fits, { seed: 1, numRuns: 5000 });
});
