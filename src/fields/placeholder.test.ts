import { expect, test } from "vitest";
import { isPlaceholder, isPlaceholderName } from "./placeholder.js";

test.each([
  ["name", ["asdf", "N/A", " unknown ", "(none)", "xxx", "qwerty123", "zzzzz", "?", "No Name"], ["Null", "Test", "Na"]],
  ["lastName", ["#N/A", "--"], ["NULL", "Test", "Wert", "Asad", "Blank", "Nan", "No", "X"]],
  ["middleName", ["NMN", "NULL"], ["X", "Na"]],
  ["suffix", ["n.a."], ["III", "IIII"]],
  ["organization", ["none", "NULL"], ["AAA", "Test Valley Cycles", "3M"]],
  ["address", ["not provided", "test", "no address"], ["1 None Such Rd"]],
  ["country", ["XX"], ["NA", "NO"]],
  ["postalCode", ["00000", "99999-9999"], ["12345", "22222", "00501"]],
  ["phone", ["999-999-9999", "+1 (000) 000-0000", "123-456-7890", "0", "no phone"], ["206-555-0100", "+12222222223"]],
  ["taxId", ["111-11-1111", "123-45-6789"], ["536-90-4412"]],
  ["birthDate", ["00/00/0000", "mm/dd/yyyy"], ["2000-01-01"]],
  [
    "email",
    ["noemail@example.org", "test@test.com", "a@a.com"],
    ["test@example.org", "na@mail.com", "noe@example.org"],
  ],
])("%s: flags %j and passes %j", (field, placeholders, real) => {
  expect([...placeholders, ...real].filter((text) => isPlaceholder(field, text))).toEqual(placeholders);
});

test("two junk words make no name, and one may", () => {
  const names = ["Test Test", "null null", "First Last", "test user2", "Greta Test", "Null", "Na Li"];
  expect(names.filter(isPlaceholderName)).toEqual(names.slice(0, 4));
});
