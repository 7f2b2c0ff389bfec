import fc from "fast-check";
import { expect, test } from "vitest";
import { ADDRESS_FIELDS } from "../standard-fields.js";
import { standardizeAddress } from "./standardize-address.js";

const RUNS = { seed: 28, numRuns: 3000 };

const WORDS =
  `71 904 4-880 6/40 1/2 ½ 9C 42nd one twenty N So. East NW Alder Hill Lake St St. Ave Ct Rd Hwy County Route
Apt Ste Unit Fl Floor Rear # #4 PO Box RR c/o Attn: Acct Dayton Bristol Washington New York Lebanon OH CT NE Ohio ON NSW
45402 4401 45402-1234 LS1 4AB S4P 3Y2 2000 USA Canada Germany Peña 東京 & - / (rear) , , , __proto__ constructor`.split(
    /\s/,
  );

const jumble = (most) => fc.array(fc.constantFrom(...WORDS, "\n"), { maxLength: most }).map((words) => words.join(" "));
const addresses = (text) =>
  fc.record(Object.fromEntries(ADDRESS_FIELDS.map((field) => [field, text(field === "address" ? 9 : 2)])), {
    requiredKeys: [],
  });
const anything = fc.oneof(
  addresses(jumble),
  fc.record({ address: jumble(9) }),
  addresses((most) => fc.string({ unit: "binary", maxLength: most * 4 })),
  addresses((most) => fc.string({ maxLength: most * 4 })),
);
const countries = fc.constantFrom("US", "US", "CA", "GB", "AU", "JP");

const outputsOf = ({ fields }) =>
  Object.fromEntries(Object.entries(fields).map(([name, { output }]) => [name, output]));
const lettersOf = (texts) => texts.join("").replace(/[^\p{L}\p{N}]/gu, "");

test("gives one outcome a field, and tokens that hold everything typed in order", () => {
  const property = fc.property(anything, countries, (input, country) => {
    const { fields, parsed } = standardizeAddress(input, country);
    expect(Object.keys(fields).sort()).toEqual(Object.keys(input).sort());
    const typed = ADDRESS_FIELDS.map((field) => input[field] ?? "");
    expect(lettersOf(parsed.tokens.map(({ text }) => text))).toBe(lettersOf(typed));
  });
  fc.assert(property, RUNS);
});

test("writes out every number and name that was typed", () => {
  const property = fc.property(addresses(jumble), countries, (input, country) => {
    const written = Object.values(outputsOf(standardizeAddress(input, country)))
      .join(" ")
      .toUpperCase();
    const typed = Object.values(input).join(" ").toUpperCase();
    for (const word of ["904", "880", "9C", "1234", "ALDER", "PEÑA", "東京", "PROTO"]) {
      if (typed.includes(word)) expect(written).toContain(word);
    }
  });
  fc.assert(property, RUNS);
});

test("cleaning twice changes nothing", () => {
  const property = fc.property(anything, countries, (input, country) => {
    const once = outputsOf(standardizeAddress(input, country));
    expect(outputsOf(standardizeAddress(once, country))).toEqual(once);
  });
  fc.assert(property, RUNS);
});

// Work that grew with the square of these lengths would run into the test's time limit.
test.each(["1 ", "a", "9", "-", "#", "N, ", "a.", "1-", "é ", "St 1 ", "one ", "\n"])(
  "copes with 64 KB of %j",
  (unit) => {
    const text = unit.repeat(65_536 / unit.length);
    for (const field of ["address", "city", "region", "postalCode", "country"]) {
      const { fields, parsed } = standardizeAddress({ [field]: text }, "US");
      expect(lettersOf([fields[field].output]).toUpperCase()).toBe(lettersOf([text]).toUpperCase());
      expect(parsed.tokens.length).toBeLessThanOrEqual(text.length);
    }
  },
);
