import type { ParsedName } from "../name/parsed-name.js";
import { labelAll, splitWords } from "../name/words.js";
import { caseWords, type WritingReasons, writeBack } from "../name/write-back.js";
import type { FieldOutcome } from "../outcome.js";

const REASONS: WritingReasons = {
  spaced: { code: "organization.spaced", message: "The spacing was tidied." },
  cased: { code: "organization.cased", message: "The capital letters were adjusted." },
};

/** Tidies the name of something known to be an organization. No word is added, dropped or abbreviated. */
export function standardizeOrganization(text: string): { parsed: ParsedName; outcome: FieldOutcome } {
  const words = splitWords(text);
  labelAll(words, "organization");
  caseWords(words, text);
  return {
    parsed: { kind: "organization", tokens: words.map(({ text, label }) => ({ text, label })) },
    outcome: writeBack(text, words, REASONS),
  };
}
