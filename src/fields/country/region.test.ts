import { expect, test } from "vitest";
import { regionCodeOf } from "./region.js";

test.each([
  ["N. Dak.", "US", "ND"],
  ["Pensylvania", "US", "PA"],
  ["Guam", "US", "GU"],
  ["Sorth Dakota", "US", undefined],
  ["Ontario", "US", undefined],
  ["12 Tennessee", "US", undefined],
  ["Massachusetts 2", "US", undefined],
  ["Québec", "CA", "QC"],
  ["queensland", "AU", "QLD"],
  ["Nuevo Leon", "MX", "NLE"],
  ["Hokkaido", "JP", "01"],
  ["Anywhere", "../x", undefined],
])("%s in %s is %s", (text, country, code) => {
  expect(regionCodeOf(text, country)).toBe(code);
});
