import { caseOrganizationWord } from "../organization/case-organization.js";
import { type FieldOutcome, type Reason, settled } from "../outcome.js";
import { casePersonWord } from "./case-person.js";
import { letterCaseOf } from "./letter-case.js";
import type { Word } from "./words.js";

export type WritingReasons = { spaced: Reason; cased: Reason };

/** Sets each labelled word's `output`. */
export function caseWords(words: Word[], source: string): void {
  const fieldCase = letterCaseOf(source);
  words.forEach((word, at) => {
    const caseWord = word.label === "organization" ? caseOrganizationWord : casePersonWord;
    word.output = caseWord(words, at, word, fieldCase);
  });
}

/** The outcome of a field that now holds these words, with what was changed about them. */
export function writeBack(source: string, words: Word[], { spaced, cased }: WritingReasons): FieldOutcome {
  const reasons: Reason[] = [];
  if (joined(words, "text") !== source) reasons.push(spaced);
  if (words.some(({ text, output }) => text !== output)) reasons.push(cased);
  return settled(source, joined(words, "output"), reasons);
}

export function joined(words: Word[], form: "text" | "output"): string {
  let text = "";
  for (const word of words) text = text === "" ? word[form] : `${text} ${word[form]}`;
  return text;
}
