import { countryName } from "../country/country.js";
import { type Reason, settled } from "../outcome.js";
import { ADDRESS_FIELDS, type AddressField } from "../standard-fields.js";
import type { AddressParts } from "./parsed-address.js";
import { isLocality, type SpanKind } from "./read/span.js";
import type { StandardAddress } from "./standard-address.js";
import { formatBox, formatStreet, formatUnit } from "./write/format.js";
import { isLine, type Piece, renderField, type Slot } from "./write/layout.js";

/** How each slot is written, in the order of an envelope. */
const WRITERS = new Map<SpanKind, (parts: AddressParts) => string | undefined>([
  ["other", (parts) => parts.other],
  ["street", formatStreet],
  ["unit", formatUnit],
  ["box", formatBox],
  ["city", (parts) => parts.city],
  ["region", (parts) => parts.region],
  ["postalCode", (parts) => parts.postalCode],
  ["country", (parts) => parts.country && countryName(parts.country)],
]);
const ORDER: Slot[] = [...WRITERS.keys()];

/** The field for a part that is not yet written anywhere, if the caller's layout has room for it. */
function fieldFor(slot: SpanKind, { input }: StandardAddress, layout: Piece[]): AddressField | undefined {
  const inLines = layout.filter((piece) => isLine(piece.field));
  const firstLine = ADDRESS_FIELDS.find((field) => isLine(field) && input[field] !== undefined);
  if (!isLocality(slot)) return inLines.find((piece) => piece.slot === "street")?.field ?? firstLine;
  if (input[slot] !== undefined) return slot;
  if (slot === "country") return undefined;
  const lastLine = inLines.find((piece) => isLocality(piece.slot));
  const hasOnlyLines = input.city === undefined && input.postalCode === undefined;
  return lastLine?.field ?? (hasOnlyLines ? (inLines.at(-1)?.field ?? firstLine) : undefined);
}

function insert(layout: Piece[], piece: Piece): Piece[] {
  const rank = ORDER.indexOf(piece.slot);
  const next = layout.findIndex((other) => other.field === piece.field && ORDER.indexOf(other.slot) > rank);
  return layout.toSpliced(next < 0 ? layout.length : next, 0, piece);
}

function rewrite(address: StandardAddress, layout: Piece[], slot: SpanKind, text: string | undefined): Piece[] {
  if (!text) return layout.filter((piece) => piece.slot !== slot);
  if (slot !== "other" && layout.some((piece) => piece.slot === slot)) {
    return layout.map((piece) => (piece.slot === slot ? { ...piece, text } : piece));
  }
  const rest = layout.filter((piece) => piece.slot !== slot);
  const field = fieldFor(slot, address, rest);
  return field ? insert(rest, { field, slot, text, startsLine: false }) : layout;
}

/** A copy with some parts changed (`undefined` removes one), and the reason on each field that changed with them. */
export function reviseAddress(
  address: StandardAddress,
  changes: Partial<AddressParts>,
  reason: Reason,
  confidence = 1,
): StandardAddress {
  const parsed = { ...address.parsed, ...changes };
  for (const part of Object.keys(changes) as (keyof AddressParts)[]) {
    if (changes[part] === undefined) delete parsed[part];
  }

  let layout = [...address.layout];
  for (const [slot, write] of WRITERS) {
    const text = write(parsed);
    if (text !== write(address.parsed)) layout = rewrite(address, layout, slot, text);
  }

  const fields = { ...address.fields };
  for (const field of ADDRESS_FIELDS) {
    const before = fields[field];
    const output = renderField(layout, field);
    if (!before || output === renderField(address.layout, field)) continue;
    const isStillInvalid = before.status === "invalid" && isLine(field) && !("postalCode" in changes);
    const kept = before.status === "invalid" && !isStillInvalid ? [] : before.reasons;
    const outcome = settled(address.input[field] ?? "", output ?? "", [...kept, reason], confidence);
    if (kept.length > 0) outcome.confidence = Math.min(confidence, before.confidence);
    if (isStillInvalid) outcome.status = "invalid";
    fields[field] = outcome;
  }
  return { ...address, parsed, fields, layout };
}
