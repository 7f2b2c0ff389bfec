import type { FieldOutcomes } from "../outcome.js";
import { type FieldValues, NAME_FIELDS, type NameField } from "../standard-fields.js";
import { type FieldWords, labelSplitName } from "./label-split-name.js";
import { labelWholeName } from "./label-whole-name.js";
import type { ParsedName } from "./parsed-name.js";
import { partsOf } from "./parts-of.js";
import { splitWords, type Word, withMissingSpaces } from "./words.js";
import { caseWords, type WritingReasons, writeBack } from "./write-back.js";

const REASONS: WritingReasons = {
  spaced: { code: "name.spaced", message: "The spacing was tidied." },
  cased: { code: "name.cased", message: "The capital letters were adjusted." },
};

/** Parses and tidies a name, whole, in split fields, or both. Gives one outcome for each field passed. */
export function standardizeName(input: FieldValues<NameField>): {
  parsed: ParsedName;
  fields: FieldOutcomes<NameField>;
} {
  const words: FieldWords = {
    name: wordsOf(input.name),
    title: wordsOf(input.title),
    firstName: wordsOf(input.firstName),
    middleName: wordsOf(input.middleName),
    lastName: wordsOf(input.lastName),
    suffix: wordsOf(input.suffix),
  };
  const split = words.title.concat(words.firstName, words.middleName, words.lastName, words.suffix);
  const wholeKind = words.name.length > 0 ? labelWholeName(words.name) : "person";
  const splitKind = split.length > 0 ? labelSplitName(words) : "person";

  const fields: FieldOutcomes<NameField> = {};
  for (const field of NAME_FIELDS) {
    const source = input[field];
    if (source === undefined) continue;
    caseWords(words[field], source);
    fields[field] = writeBack(source, words[field], REASONS);
  }
  if (split.length === 0) return { parsed: partsOf(wholeKind, words.name), fields };
  if (words.name.length === 0) return { parsed: partsOf(splitKind, split), fields };
  return { parsed: combine(partsOf(wholeKind, words.name), partsOf(splitKind, split)), fields };
}

function wordsOf(text: string | undefined): Word[] {
  return text ? splitWords(withMissingSpaces(text)) : [];
}

function combine(whole: ParsedName, split: ParsedName): ParsedName {
  const tokens = whole.tokens.concat(split.tokens);
  if (split.given === undefined || split.family === undefined) return { ...split, ...whole, tokens };
  const agree = whole.given === split.given && whole.family === split.family;
  return agree ? { ...whole, ...split, tokens } : { ...split, tokens };
}
