import type { AddressField, FieldValues } from "../../standard-fields.js";
import { type Conflict, crossCheck } from "../places/cross-check.js";
import { townKeyOf } from "../places/zip-directory.js";
import { postalStyleOf } from "../postal-style.js";
import type { AddressReading } from "../read/read-fields.js";
import { isLocality, type Span } from "../read/span.js";
import { REASONS } from "../reasons.js";
import { arrange } from "./arrange.js";
import { addDelivery } from "./delivery.js";
import { asTyped, DOUBTFUL, Draft } from "./draft.js";
import { isLine } from "./layout.js";
import { addLocality } from "./locality.js";

/** The code that ISO 3166 leaves to users, and Unicode takes for an unknown region. It has no postal rules. */
const UNKNOWN_COUNTRY = "ZZ";
const LINES = ["address", "address2", "address3"] as const;

const isInLastLine = ({ kind }: Span) => isLocality(kind) || kind === "county";

/** Replaces whatever was read from these fields with their text as typed. */
function keepAsTyped(draft: Draft, input: FieldValues<AddressField>, fields: readonly AddressField[]): void {
  draft.pieces = draft.pieces.filter((piece) => !fields.includes(piece.field));
  for (const field of fields) {
    const text = input[field]?.trim();
    if (text) draft.pieces.push({ field, slot: isLine(field) ? "other" : field, text, startsLine: false });
  }
}

/** Puts one reading of an address in standard form, and labels its words by that reading. */
export function writeAddress(
  input: FieldValues<AddressField>,
  reading: AddressReading,
  spans: Span[],
): { draft: Draft; conflict: Conflict | undefined } {
  const draft = new Draft();
  const country = reading.isForeign ? UNKNOWN_COUNTRY : reading.country;
  const style = postalStyleOf(country);
  const system = style?.system ?? country;
  const locality = spans.filter(isInLastLine);
  const delivery = spans.filter((span) => !isInLastLine(span));
  if (spans.length > 0 && !reading.isForeign) draft.parts.country = reading.country;

  if (style && !reading.areLinesWhole) addDelivery(draft, delivery, style);
  else for (const { words } of delivery) draft.addOther(asTyped(words));
  addLocality(draft, locality, system);

  const city = locality.findLast((span) => span.kind === "city");
  const conflict = crossCheck(draft, system, city && townKeyOf(city.words));
  if (reading.areLinesWhole) keepAsTyped(draft, input, style ? LINES : [...LINES, "city", "region"]);
  if (reading.isForeign) draft.note("other", REASONS.countryMissing, DOUBTFUL);
  arrange(draft, input, system, reading.isCountryKnown);
  return { draft, conflict };
}
