import { expect, test } from "vitest";
import { countryCodeOf } from "./country.js";

test.each([
  ["u.s.a.", "US"],
  ["fr", "FR"],
  ["Scotland", "GB"],
  ["the Philippines", "PH"],
  ["Cote d'Ivoire", "CI"],
  ["España", "ES"],
  ["日本", "JP"],
  ["Germnay", "DE"],
  ["Untied Kingdom", "GB"],
  ["Niger", "NE"],
  ["Austrlia", undefined],
  ["Irak", "IQ"],
  ["Other", undefined],
  ["constructor", undefined],
  ["", undefined],
])("%j is %s", (text, code) => {
  expect(countryCodeOf(text)).toBe(code);
});
