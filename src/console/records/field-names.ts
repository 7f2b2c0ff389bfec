import { STANDARD_FIELDS } from "../../fields/standard-fields.js";
import { inWords } from "../ui/format.js";

const NAMES = new Map([
  ["name.given", "First name"],
  ["name.family", "Last name"],
  ["name.middle", "Middle name"],
  ["name.suffix", "Generation"],
  ["given", "First name"],
  ["family", "Last name"],
  ["preDirectional", "Direction"],
  ["postDirectional", "Direction"],
  ["houseNumber", "Number"],
  ["poBox", "Box number"],
  ["poBoxType", "PO box"],
  ["taxId", "Tax ID"],
  ["dob", "Birth date"],
  ["zip", "ZIP code"],
  ["id", "ID"],
]);

/** A field, or a part of one, as a steward would call it. */
export const fieldName = (field: string) => NAMES.get(field) ?? inWords(field);

export const STANDARD_FIELD_OPTIONS = STANDARD_FIELDS.map((value) => ({ value, label: fieldName(value) }));
