import type { AddressField } from "../../standard-fields.js";
import type { SpanKind } from "../read/span.js";

/** An `outerUnit` is the building or floor of an address that also names a unit within it. */
export type Slot = SpanKind | "outerUnit";

/** One part of an address in its standard form, and the field that it is written in. */
export type Piece = { field: AddressField; slot: Slot; text: string; startsLine: boolean };

/** The caller's layout: every piece of the address, in the order in which it is written. */
export type Layout = readonly Piece[];

export const isLine = (field: AddressField) => field === "address" || field === "address2" || field === "address3";

export const isUnit = (slot: Slot) => slot === "unit" || slot === "outerUnit";

/** Rural and military routes, which a box number follows on the same line. */
export const BOX_ROUTE = /^(?:RR|HC|PSC|CMR|UNIT) \S+$/;

function separator(before: Piece, piece: Piece): string {
  if (piece.startsLine) return "\n";
  if (isUnit(piece.slot)) return before.slot === "street" || isUnit(before.slot) ? " " : ", ";
  if (piece.slot === "box") return BOX_ROUTE.test(before.text) ? " " : ", ";
  const isInLastLine = piece.slot === "region" || piece.slot === "postalCode";
  return isInLastLine && (before.slot === "city" || before.slot === "region") ? " " : ", ";
}

/** The text of one field, or `undefined` if no piece is written in it. */
export function renderField(layout: Layout, field: AddressField): string | undefined {
  let text = "";
  let before: Piece | undefined;
  for (const piece of layout) {
    if (piece.field !== field) continue;
    text = before ? text + separator(before, piece) + piece.text : piece.text;
    before = piece;
  }
  return before && text;
}
