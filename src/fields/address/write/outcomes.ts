import { type FieldOutcome, type FieldOutcomes, invalid, type Reason, settled } from "../../outcome.js";
import { ADDRESS_FIELDS, type AddressField, type FieldValues } from "../../standard-fields.js";
import { REASONS } from "../reasons.js";
import { type Draft, INVALID } from "./draft.js";
import { renderField } from "./layout.js";

function outcomeOf(draft: Draft, field: AddressField, source: string): FieldOutcome {
  const wasEmptied = draft.notes.some((note) => note.piece.field === field);
  const output = renderField(draft.pieces, field) ?? (wasEmptied ? "" : source.trim());
  const reasons: Reason[] = [];
  let confidence = 1;
  for (const note of draft.notes) {
    if (note.piece.field !== field) continue;
    if (note.confidence === INVALID) {
      const wasRearranged = draft.notes.some(({ piece, reason }) => piece.field === field && reason === REASONS.moved);
      return invalid(wasRearranged ? output : source, note.reason, note.suggestions);
    }
    if (!reasons.includes(note.reason)) reasons.push(note.reason);
    confidence = Math.min(confidence, note.confidence);
  }
  if (output !== source && (reasons.length === 0 || field.startsWith("address")) && output !== "") {
    reasons.unshift(field === "country" ? REASONS.countryNamed : REASONS.standardized);
  }
  return settled(source, output, reasons, confidence);
}

/** One outcome for each field that the caller has. */
export function outcomesOf(draft: Draft, input: FieldValues<AddressField>): FieldOutcomes<AddressField> {
  const outcomes: FieldOutcomes<AddressField> = {};
  for (const field of ADDRESS_FIELDS) {
    const source = input[field];
    if (source !== undefined) outcomes[field] = outcomeOf(draft, field, source);
  }
  return outcomes;
}
