import { expect, test } from "vitest";
import { Speller } from "./speller.js";

test("two spellings of one value are no rivals, but two values are", () => {
  const slip = (meanings) => new Speller(Object.entries(meanings)).check("Kathmandy", 0.7);
  expect(slip({ Kathmandu: "capital", Kathmandou: "capital" })).toEqual({
    isSlip: true,
    candidates: [{ meaning: "capital", confidence: 0.889, edits: 1 }],
  });
  expect(slip({ Kathmandu: "capital", Kathmandou: "restaurant" }).isSlip).toBe(false);
});
