import type { FieldOutcome, FieldOutcomes } from "../outcome.js";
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

const CAPITALIZED_WORDS = /^(?:[A-Z][a-z]\S*(?: |$))+$/;

/**
 * Parses and tidies a name: whole, in split fields, or both. Gives one outcome for each field passed. A name whose new
 * capitals would have it read another way keeps the typed ones, since the new ones were a guess.
 */
export function standardizeName(input: FieldValues<NameField>): StandardName {
  const name = standardize(input, caseWords);
  if (!Object.values(name.fields).some(mayBeRecasedAgain)) return name;
  const outputs: FieldValues<NameField> = {};
  for (const field of NAME_FIELDS) outputs[field] = name.fields[field]?.output;
  const again = standardize(outputs, caseWords).fields;
  return NAME_FIELDS.every((field) => again[field]?.output === outputs[field]) ? name : standardize(input, keepCase);
}

/** A word in both cases is never recased, so most names need no second reading. */
function mayBeRecasedAgain({ output, reasons }: FieldOutcome): boolean {
  return reasons.includes(NAME_REASONS.cased) && !CAPITALIZED_WORDS.test(output);
}

function keepCase(words: Word[]): void {
  for (const word of words) word.output = word.text;
}

function standardize(input: FieldValues<NameField>, setCase: typeof caseWords): StandardName {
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
    setCase(words[field], source);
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
