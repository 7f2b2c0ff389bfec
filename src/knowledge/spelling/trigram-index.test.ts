import fc from "fast-check";
import { expect, test } from "vitest";
import { editDistance } from "./edit-distance.js";
import { TrigramIndex } from "./trigram-index.js";

const word = fc.string({ unit: fc.constantFrom(..."abcde"), minLength: 1, maxLength: 12 });

test.each([
  ["kitten", "sitting", 3],
  ["form", "from", 1],
  ["", "abc", 3],
  ["abcdef", "badcfe", 3],
])("%s is %s after %i edits", (a, b, distance) => {
  expect(editDistance(a, b, 10)).toBe(distance);
});

test("a limit changes no distance within it", () => {
  const property = fc.property(word, word, fc.nat(5), (a, b, limit) => {
    expect(editDistance(a, b, limit)).toBe(Math.min(limit + 1, editDistance(a, b, 12)));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("misses no key within the distance that it vouches for, even among crowded keys", () => {
  const keys = [...new Set(fc.sample(word, { seed: 2, numRuns: 20_000 }))];
  const index = new TrigramIndex(keys);
  let vouched = 0;
  for (const key of fc.sample(word, { seed: 3, numRuns: 150 })) {
    const { found, completeWithin } = index.nearest(key, 3);
    if (completeWithin < 1) continue;
    vouched += 1;
    const expected = keys.filter((other) => editDistance(key, other, completeWithin) <= completeWithin);
    expect(found.map(({ index }) => keys[index])).toEqual(expect.arrayContaining(expected));
  }
  expect(vouched).toBeGreaterThan(50);
});
