import { capitalize, hasVowel, isLatin, type LetterCase, letterCaseOf, spelledLike } from "./letter-case.js";
import { Role } from "./lexicon/roles.js";
import { SUFFIX_SPELLINGS } from "./lexicon/suffixes.js";
import { can, isDetachedParticle, isInitial, type Word } from "./words.js";

const LINKING_WORDS = new Set(["AND", "UND", "OF", "THE", "AT", "C/O", "AKA", "NEE", "AS"]);
const CAPITALS = new Set(["DBA", "D/B/A", "T/A", "FBO", "US", "HRH"]);
const LOWER_CASE_START = /^(?:ff|[dl]['’]|[ae]l-|['’]t$|(?:[eiy]|ben|und|op|aan|uit|auf|fils)$)/;
const INITIALS = /^[AEO]J$/;
const LONGEST_INITIALS = 3;

/** How a labelled word of a person's name is written, in a field typed in `fieldCase`. */
export function casePersonWord(words: Word[], at: number, word: Word, fieldCase: LetterCase): string {
  const { text, key, label } = word;
  const wordCase = letterCaseOf(text);
  if (wordCase === "mixed" || !isLatin(text)) return text;

  const spelling = label === "suffix" || key === "III" ? SUFFIX_SPELLINGS.get(key) : undefined;
  if (spelling) return spelledLike(text, spelling);
  const isSmall = isLinking(words, at, word) || isLowerCaseParticle(words, at);
  if (fieldCase === "mixed" && isDeliberate(word, wordCase, isSmall)) return text;
  if (isSmall) return text.toLowerCase();
  return isAbbreviation(word) ? text.toUpperCase() : capitalize(text);
}

/** Whoever used both cases in the field meant "de", "ffrench", "AJ" and "CHTP". */
function isDeliberate(word: Word, wordCase: LetterCase, isSmall: boolean): boolean {
  if (wordCase === "upper") {
    return (
      word.label === "suffix" ||
      (word.key.length <= LONGEST_INITIALS && !can(word, Role.given | Role.title) && word.label !== "family")
    );
  }
  return (
    isSmall ||
    (can(word, Role.particle) && word.label !== "given") ||
    (can(word, Role.titleEnding) && word.label === "title") ||
    (word.label !== "given" && LOWER_CASE_START.test(word.text))
  );
}

function isLinking(words: Word[], at: number, { key, label }: Word): boolean {
  if (at === 0) return false;
  if (key === "Y") return label === "family" && words[at - 1]?.label === "family" && words[at + 1]?.label === "family";
  return LINKING_WORDS.has(key) && (label === "other" || label === "title" || label === "suffix" || key === "OF");
}

function isLowerCaseParticle(words: Word[], at: number): boolean {
  const word = words[at];
  if (isDetachedParticle(words, at)) return true;
  if (word?.label !== "family" || word.comma || words[at + 1]?.label !== "family") return false;
  if (can(words.at(-1), Role.particle) || isInitial(words[at + 1])) return false;
  return can(word, Role.lowerCaseParticle) || (can(word, Role.article) && can(words[at - 1], Role.lowerCaseParticle));
}

/** Initials typed without dots: JT, AJ. Ng is a name. */
function isAbbreviation(word: Word): boolean {
  const { key, label } = word;
  if (CAPITALS.has(key) && label !== "family" && label !== "given") return true;
  if (label === "family" || label === "title" || word.roles & (Role.given | Role.particle)) return false;
  return key.length <= LONGEST_INITIALS && (!hasVowel(key) || INITIALS.test(key));
}
