import { expect, test } from "vitest";
import { SeenIds } from "./seen-ids.js";

test("tells many like ids apart, and finds each again", () => {
  const seen = new SeenIds();
  const ids = Array.from({ length: 200_000 }, (_, at) => `C-${at}`);
  expect(ids.filter((id, at) => seen.claim(id, at + 1) !== undefined)).toEqual([]);
  expect(ids.filter((id, at) => seen.claim(id, 999_999) !== at + 1)).toEqual([]);
});
