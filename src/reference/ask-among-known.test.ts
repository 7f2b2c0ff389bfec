import { expect, test } from "vitest";
import { standardizeAddress } from "../fields/address/standardize-address.js";
import { askAmongKnown } from "./ask-among-known.js";

const at = (address, postalCode = "62701") => standardizeAddress({ address, postalCode, city: "Millbrook" }, "US");
const ask = (typed, known) =>
  askAmongKnown(
    at(typed),
    known.map((line) => at(...line.split("|")).parsed),
  );

test("asks North or South, with the typed unit and nobody else's", () => {
  const question = ask("12 Orchard St Apt 3", ["12 S Orchard St Apt 9", "12 N Orchard St", "12 North Orchard Street"]);
  expect(question.question).toBe("Is that North or South Orchard Street?");
  expect(question.options.map(({ values }) => values.address)).toEqual([
    "12 N ORCHARD ST APT 3",
    "12 S ORCHARD ST APT 3",
  ]);
});

test.each([
  ["only one fits", ["12 N Orchard St", "12 N Orchard St Apt 2"]],
  ["one is what was typed", ["12 N Orchard St", "12 S Orchard St", "12 Orchard St"]],
  ["the other has another number", ["12 N Orchard St", "14 S Orchard St"]],
  ["the other is another kind of street", ["12 N Orchard St", "12 S Orchard Ave"]],
  ["the other is in another ZIP code", ["12 N Orchard St", "12 S Orchard St|62650"]],
])("does not ask when %s", (_why, known) => {
  expect(ask("12 Orchard St", known)).toBeUndefined();
});
