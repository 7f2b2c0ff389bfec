import { countryName } from "../../country/country.js";
import type { AddressField, FieldValues } from "../../standard-fields.js";
import { LOCALITY_PARTS, type LocalityPart } from "../read/span.js";
import { REASONS } from "../reasons.js";
import type { Draft } from "./draft.js";
import { isUnit, type Piece, type Slot } from "./layout.js";

function holdsWholeAddress(pieces: Piece[], field: AddressField): boolean {
  const has = (slot: Slot) => pieces.some((piece) => piece.field === field && piece.slot === slot);
  return (has("street") || has("box")) && has("city") && (has("region") || has("postalCode"));
}

function move(draft: Draft, piece: Piece, field: AddressField): void {
  // The note on a copy stays with the field that the piece leaves.
  draft.notes.push({ piece: { ...piece }, reason: REASONS.moved, confidence: 1 });
  piece.field = field;
  piece.startsLine = false;
  draft.notes.push({ piece, reason: REASONS.moved, confidence: 1 });
}

function moveToOwnField(draft: Draft, piece: Piece, part: LocalityPart): void {
  const resident = draft.pieces.find((other) => other.slot === part && other.field === part);
  move(draft, piece, part);
  if (part === "country" && piece.text.length > 3) piece.text = countryName(draft.parts.country ?? "");
  if (!resident) return;
  if (part !== "country") resident.text = draft.parts[part] ?? resident.text;
  draft.pieces = draft.pieces.filter((other) => other !== piece);
}

function moveStrayParts(draft: Draft, input: FieldValues<AddressField>): void {
  const strays: [Piece, LocalityPart][] = [];
  for (const piece of draft.pieces) {
    const part = piece.slot !== piece.field && LOCALITY_PARTS.find((name) => name === piece.slot);
    if (part && input[part] !== undefined && !holdsWholeAddress(draft.pieces, piece.field)) strays.push([piece, part]);
  }
  for (const [piece, part] of strays) moveToOwnField(draft, piece, part);
}

function moveStreetToFirstLine(draft: Draft, input: FieldValues<AddressField>): void {
  if (input.address?.trim() !== "") return;
  const from = draft.pieces.find((piece) => piece.slot === "street" || piece.slot === "box")?.field;
  for (const piece of draft.pieces) if (piece.field === from && piece.slot !== from) move(draft, piece, "address");
}

/** The USPS wants a unit after its street. */
function putUnitsAfterStreet({ pieces }: Draft): void {
  const streetAt = pieces.findIndex((piece) => piece.slot === "street");
  const street = streetAt > 0 && pieces[streetAt];
  if (!street || !/^\d/.test(street.text)) return;
  for (let position = streetAt; position > 0; position--) {
    const before = pieces[position - 1];
    if (!before || !isUnit(before.slot) || before.field !== street.field) return;
    [pieces[position - 1], pieces[position]] = [street, before];
    [street.startsLine, before.startsLine] = [before.startsLine, false];
  }
}

function fillEmptyFields(draft: Draft, input: FieldValues<AddressField>, isCountryKnown: boolean): void {
  for (const part of LOCALITY_PARTS) {
    const value = draft.parts[part];
    if (!value || input[part] === undefined || (part === "country" && !isCountryKnown)) continue;
    if (draft.pieces.some((piece) => piece.field === part)) continue;
    const piece = { field: part, slot: part, text: part === "country" ? countryName(value) : value, startsLine: false };
    draft.pieces.push(piece);
    draft.notes.push({ piece, reason: REASONS.filled, confidence: 1 });
  }
}

/** Moves each piece to the field that the caller has for it, and fills in the empty ones. */
export function arrange(draft: Draft, input: FieldValues<AddressField>, system: string, isCountryKnown: boolean): void {
  moveStrayParts(draft, input);
  moveStreetToFirstLine(draft, input);
  if (system === "US") putUnitsAfterStreet(draft);
  fillEmptyFields(draft, input, isCountryKnown);
}
