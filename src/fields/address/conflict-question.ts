import type { Question } from "../outcome.js";
import { ADDRESS_FIELDS, type FieldValues } from "../standard-fields.js";
import type { AddressParts } from "./parsed-address.js";
import type { Conflict } from "./places/cross-check.js";
import { REASONS } from "./reasons.js";
import { reviseAddress } from "./revise-address.js";
import type { StandardAddress } from "./standard-address.js";
import { joined } from "./write/format.js";

function optionFor(address: StandardAddress, remedy: Partial<AddressParts>): Question["options"][number] {
  const { parsed, fields } = reviseAddress(address, remedy, REASONS.standardized);
  // An answer applies to the record as typed, so it also gives the fields that parts were moved between.
  const values: FieldValues = {};
  for (const field of ADDRESS_FIELDS) {
    const isTouched = fields[field] !== address.fields[field] || fields[field]?.reasons.includes(REASONS.moved);
    if (isTouched) values[field] = fields[field]?.output;
  }
  const label = joined(parsed.city, parsed.region, parsed.postalCode);
  return { id: label.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-"), label, values };
}

/** Asks which of the city, region and postal code is right. */
export function questionAbout(conflict: Conflict, address: StandardAddress): Question {
  const field = address.layout.findLast((piece) => piece.slot === "postalCode")?.field ?? "postalCode";
  const options = conflict.remedies.map((remedy) => optionFor(address, remedy));
  return { id: "address.postalCode", field, kind: "choose", question: conflict.question, options };
}
