import type { FieldOutcomes, Question } from "../outcome.js";
import type { AddressField, FieldValues } from "../standard-fields.js";
import type { AddressParts, ParsedAddress } from "./parsed-address.js";
import type { Layout } from "./write/layout.js";

/** One address, read from whichever address fields the caller has. */
export type StandardAddress = {
  input: FieldValues<AddressField>;
  parsed: ParsedAddress;
  /** One outcome for each key of `input`. */
  fields: FieldOutcomes<AddressField>;
  /** Runner-up readings, best first, for reference data to settle. */
  alternatives: AddressParts[];
  questions: Question[];
  /** Where each part is written, so that a revision keeps the caller's layout. */
  layout: Layout;
};
