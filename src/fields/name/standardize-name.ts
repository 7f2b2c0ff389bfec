import type { FieldOutcomes } from "../outcome.js";
import { type FieldValues, NAME_FIELDS, type NameField } from "../standard-fields.js";
import { combineReadings } from "./combine-readings.js";
import { type FieldWords, labelSplitName } from "./label-split-name.js";
import { labelWholeName } from "./label-whole-name.js";
import { moveAffixes, suggestHalves } from "./misplaced-parts.js";
import type { ParsedName } from "./parsed-name.js";
import { partsOf } from "./parts-of.js";
import { NAME_REASONS } from "./reasons.js";
import { splitWords, type Word, withMissingSpaces } from "./words.js";
import { caseWords, writeBack } from "./write-back.js";

export type StandardName = { parsed: ParsedName; fields: FieldOutcomes<NameField> };

/** Parses and tidies a name: whole, in split fields, or both. Gives one outcome for each field passed. */
export function standardizeName(input: FieldValues<NameField>): StandardName {
  const words: FieldWords = {
    name: wordsOf(input.name),
    title: wordsOf(input.title),
    firstName: wordsOf(input.firstName),
    middleName: wordsOf(input.middleName),
    lastName: wordsOf(input.lastName),
    suffix: wordsOf(input.suffix),
  };
  const split = [...words.title, ...words.firstName, ...words.middleName, ...words.lastName, ...words.suffix];
  const wholeKind = words.name.length > 0 ? labelWholeName(words.name) : "person";
  const splitKind = split.length > 0 ? labelSplitName(words) : "person";

  const fields: FieldOutcomes<NameField> = {};
  for (const field of NAME_FIELDS) {
    const source = input[field];
    if (source === undefined) continue;
    caseWords(words[field], source);
    fields[field] = writeBack(source, words[field], NAME_REASONS);
  }
  if (split.length === 0) return { parsed: partsOf(wholeKind, words.name), fields };

  moveAffixes(words, fields);
  if (splitKind === "person") suggestHalves(words, fields);
  if (words.name.length === 0) return { parsed: partsOf(splitKind, split), fields };

  const { parsed, disagree } = combineReadings(
    { parsed: partsOf(wholeKind, words.name), words: words.name },
    { parsed: partsOf(splitKind, split), words: split },
  );
  if (disagree) fields.name?.reasons.push(NAME_REASONS.disagrees);
  return { parsed, fields };
}

function wordsOf(text: string | undefined): Word[] {
  return text ? splitWords(withMissingSpaces(text)) : [];
}
