import { type FieldOutcome, type FieldOutcomes, type Reason, suggested } from "../outcome.js";
import type { NameField } from "../standard-fields.js";
import type { FieldWords } from "./label-split-name.js";
import { Role } from "./lexicon/roles.js";
import { NAME_REASONS } from "./reasons.js";
import { can, type Word } from "./words.js";
import { joined } from "./write-back.js";

type Outcomes = FieldOutcomes<NameField>;

const WHOLE_IN_PART_CONFIDENCE = 0.7;
const TRAILING_COMMA = /,$/;

/** Moves "Dr" out of a first name and "Jr" out of a last name, where the caller has an empty field for them. */
export function moveAffixes({ firstName, lastName }: FieldWords, fields: Outcomes): void {
  if (fields.title?.output === "" && fields.firstName) {
    const count = firstName.findIndex(({ label }) => label !== "title");
    const titles = firstName.slice(0, Math.max(count, 0));
    if (titles.length > 0 && !titles.some((word) => can(word, Role.doubtfulTitle | Role.titleGivenAsName))) {
      fields.title = moved(fields.title, titles, NAME_REASONS.titleMoved);
      fields.firstName = moved(fields.firstName, firstName.slice(count), NAME_REASONS.titleMoved);
    }
  }
  if (fields.suffix?.output === "" && fields.lastName) {
    const kept = lastName.findLastIndex(({ label }) => label !== "suffix") + 1;
    if (kept > 0 && kept < lastName.length) {
      fields.suffix = moved(fields.suffix, lastName.slice(kept), NAME_REASONS.suffixMoved);
      fields.lastName = moved(fields.lastName, lastName.slice(0, kept), NAME_REASONS.suffixMoved);
    }
  }
}

function moved(outcome: FieldOutcome, words: Word[], reason: Reason): FieldOutcome {
  const output = joined(words, "output").replace(TRAILING_COMMA, "");
  return { ...outcome, output, status: "corrected", reasons: [...outcome.reasons, reason] };
}

/** Offers the two halves of a whole name typed in one field. Where to cut is a guess, so nothing is moved. */
export function suggestHalves({ firstName, lastName }: FieldWords, fields: Outcomes): void {
  if (!fields.firstName || !fields.lastName || (firstName.length > 0 && lastName.length > 0)) return;
  const words = firstName.concat(lastName);
  const last = words.filter(({ label }) => label === "family" || label === "suffix");
  const first = words.filter(({ label }) => label !== "family" && label !== "suffix");
  if (!first.some(({ label }) => label === "given") || !last.some(({ label }) => label === "family")) return;
  fields.firstName = offering(fields.firstName, first);
  fields.lastName = offering(fields.lastName, last);
}

function offering({ output, reasons }: FieldOutcome, words: Word[]): FieldOutcome {
  const half = joined(words, "output").replace(TRAILING_COMMA, "");
  return suggested(output, [half], [...reasons, NAME_REASONS.wholeInPart], WHOLE_IN_PART_CONFIDENCE);
}
