import { expect, test } from "vitest";
import { formatPostalCode, regionsOfPostalCode } from "./postal-code.js";

test.each([
  ["45402 1234", "US", "45402-1234"],
  ["454021", "US", undefined],
  ["4540-21234", "US", undefined],
  ["S4P3Y2", "CA", "S4P 3Y2"],
  ["E16AN", "GB", "E1 6AN"],
  ["WC2N5DU", "GB", "WC2N 5DU"],
  ["3511AB", "NL", "3511 AB"],
  ["00950", "PL", "00-950"],
  ["6008216", "JP", "600-8216"],
  ["D-50667", "DE", "D-50667"],
  ["5066", "DE", undefined],
  ["ANY", "HK", "ANY"],
])("%s in %s is %s", (code, country, formatted) => {
  expect(formatPostalCode(code, country)).toBe(formatted);
});

test("finds the regions of a postal code", () => {
  expect(regionsOfPostalCode("00716", "US")).toEqual(["PR"]);
  expect(regionsOfPostalCode("50667", "DE")).toEqual([]);
});
