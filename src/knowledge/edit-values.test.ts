import { expect, test } from "vitest";
import { mergeValues } from "./edit-values.js";

const LISTED = [
  { value: "Bombay", synonyms: ["BOM"] },
  { value: "Pune", synonyms: ["Poona"] },
];

test.each([
  ["adds synonyms to a value", { value: "Pune", synonyms: ["PNQ", "poona"] }, ["Bombay: BOM", "Pune: poona, PNQ"]],
  [
    "a demoted value brings its synonyms",
    { value: "Mumbai", synonyms: ["Bombay"] },
    ["Pune: Poona", "Mumbai: Bombay, BOM"],
  ],
  ["a synonym becomes a value", { value: "Poona" }, ["Bombay: BOM", "Pune: ", "Poona: "]],
  ["a synonym takes the lead", { value: "Poona", synonyms: ["Pune"] }, ["Bombay: BOM", "Poona: Pune"]],
])("%s", (_why, added, expected) => {
  const merged = mergeValues(LISTED, [added], {});
  expect(
    merged.map(
      ({ value, synonyms = [] }) => `${value}: ${synonyms.toSorted((a, b) => b.length - a.length).join(", ")}`,
    ),
  ).toEqual(expected);
});
