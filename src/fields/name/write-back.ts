import { caseOrganizationWord } from "../organization/case-organization.js";
import { type FieldOutcome, type Reason, settled } from "../outcome.js";
import { casePersonWord } from "./case-person.js";
import { type LetterCase, letterCaseOf } from "./letter-case.js";
import type { Word } from "./words.js";

export type WritingReasons = { spaced: Reason; cased: Reason };

/** Sets each labelled word's `output`. */
export function caseWords(words: Word[], source: string): void {
  const fieldCase = letterCaseOf(source);
  caseAs(words, fieldCase);
  // "j. DO" has become "J. DO", whose capitals a second cleaning would no longer take as meant.
  if (fieldCase === "mixed" && isRecased(words) && letterCaseOf(joined(words, "output")) === "upper")
    caseAs(words, "upper");
}

function isRecased(words: Word[]): boolean {
  return words.some(({ text, output }) => text !== output);
}

function caseAs(words: Word[], fieldCase: LetterCase): void {
  words.forEach((word, at) => {
    const caseWord = word.label === "organization" ? caseOrganizationWord : casePersonWord;
    word.output = caseWord(words, at, word, fieldCase);
  });
}

/** The outcome of a field that now holds these words, with what was changed about them. */
export function writeBack(source: string, words: Word[], { spaced, cased }: WritingReasons): FieldOutcome {
  const reasons: Reason[] = [];
  if (joined(words, "text") !== source) reasons.push(spaced);
  if (isRecased(words)) reasons.push(cased);
  return settled(source, joined(words, "output"), reasons);
}

export function joined(words: Word[], form: "text" | "output"): string {
  let text = "";
  for (const word of words) text = text === "" ? word[form] : `${text} ${word[form]}`;
  return text;
}
