import { expect, test } from "vitest";
import { standardizeAddress } from "../standardize-address.js";

const read = (address, city, region, postalCode) => standardizeAddress({ address, city, region, postalCode }, "US");
const outputsOf = ({ fields }) => Object.values(fields).map(({ output }) => output);

test.each([
  ["DE", "Gartenstraße 3", "Berlin", "", "10115"],
  ["FR", "3 rue des Lilas", "Paris", "", "75002"],
  ["IT", "Via Verdi 3", "Milano", "MI", "20121"],
  ["NL", "Lindelaan 3", "Utrecht", "", "3511 AB"],
  ["IE", "4 Larch Street, Dublin 2", "", "", ""],
  ["IE", "4 Larch Street Dublin 6W", "", "", ""],
  ["IE", "4 Larch Street", "Dublin 14", "", ""],
  ["CZ", "Lipová 4, Praha 10", "", "", ""],
  ["IN", "3 Palace Road", "Bengaluru", "Karnataka", "560001"],
])("a city and its postal code place an address in %s, and it is left as typed", (country, ...typed) => {
  const address = read(...typed);
  expect(address.parsed.country).toBe(country);
  expect(outputsOf(address)).toEqual(typed);
  expect(address.questions).toEqual([]);
});

test.each([
  ["71 Alder", "Paris", "", "75460"],
  ["71 Alder St", "Berlin", "CT", "10115"],
  ["71 Alder St", "Geneva", "", "1445"],
  ["71 Alder St", "Dublin", "OH", "43017"],
  ["71 Dublin 2", "", "", ""],
  ["Calle Luna 71", "San Juan", "", "00901"],
])("%s, %s stays in the US", (...typed) => {
  expect(read(...typed).parsed.country).toBe("US");
});

test("an address of some unknown country is kept whole and gains no state", () => {
  const address = read("Birkenweg 3", "Kleinstadt", "", "50667");
  expect(outputsOf(address)).toEqual(["Birkenweg 3", "Kleinstadt", "", "50667"]);
  expect(address.parsed.country).toBeUndefined();
  expect(address.fields.address.reasons.map(({ code }) => code)).toEqual(["address.country_missing"]);
});

test("the NT before four digits is Australia's", () => {
  expect(standardizeAddress({ address: "3 Smith Street, Darwin NT 0800" }, "US").parsed.country).toBe("AU");
});

test("an unknown state is offered the ZIP code's", () => {
  expect(read("71 Alder St", "Dayton", "Ohoi", "45402").fields.region.suggestions).toEqual(["OH"]);
});
