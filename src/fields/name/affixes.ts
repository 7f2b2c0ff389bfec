import { Role, rolesOf } from "./lexicon/roles.js";
import { can, isInitial, type Word } from "./words.js";

const SUFFIX_PHRASES = [
  ["ATTORNEY", "AT", "LAW"],
  ["ATTY", "AT", "LAW"],
  ["PH", "D"],
  ["LEED", "AP"],
  ["THE", "THIRD"],
  ["THE", "SECOND"],
  ["THE", "ELDER"],
  ["THE", "YOUNGER"],
];
const OCCUPATIONS = new Set([
  "TRUSTEE",
  "TTEE",
  "EXECUTOR",
  "ATTORNEY",
  "ATTY",
  "PRESIDENT",
  "TREASURER",
  "DIRECTOR",
  "REALTOR",
  "BROKER",
  "ARCHITECT",
  "OWNER",
  "MANAGER",
  "SECRETARY",
  "CHAIRMAN",
]);
/** The son of a namesake, in English, Portuguese and French. Senior is too often a family name to be here. */
const SONS = new Set(["JUNIOR", "FILHO", "FILS"]);
const OFFICE_LINKS = new Set(["OF", "FOR"]);
const ORDINAL = /^\d+(?:ST|ND|RD|TH)$/;
const NUMERAL_LETTERS = new Set(["I", "V", "X"]);
const ACRONYM = /^[A-Z][A-Z.-]{1,7},?$/;
const LOWER_CASE = /\p{Ll}/u;
const COMPOUND = /\w\w[./-]+\w\w/;
const COMPOUND_JOINT = /[.,/-]/;
const WHOLE_NAME = 2;
const LONGEST_INITIALS = 2;
const LONGEST_CREDENTIAL = 5;
const LONGEST_FAMILY_NAME = 8;

/** How many words at the start are titles. `following` counts name words that stand elsewhere. */
export function countTitles(words: Word[], following = 0): number {
  let count = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (can(word, Role.title | Role.peerage) && OFFICE_LINKS.has(words[at + 1]?.key ?? "")) {
      at = endOfOffice(words, at + 2) - 1;
      count = at + 1;
    } else if (
      isTitle(word, count > 0, words.length - at - 1 + following) ||
      isTitleBefore(word, words[at + 1], count > 0)
    ) {
      count = at + 1;
    } else if (!can(word, Role.titleWord | Role.title) && !(count > 0 && can(word, Role.conjunction))) {
      break;
    }
  }
  return count;
}

function isTitle(word: Word | undefined, afterTitle: boolean, wordsLeft: number): boolean {
  if (word === undefined) return false;
  if (!can(word, Role.title)) return isCompoundOf(word, Role.title | Role.titleWord);
  // Dotted, "M.S." and "D.R." are initials.
  if (isInitial(word)) return false;
  if (!can(word, Role.doubtfulTitle)) return true;
  return !word.comma && wordsLeft >= (afterTitle ? 1 : WHOLE_NAME);
}

/** Words that are titles only with a name after them: King Henry, Judge Pell, HRH Prince Amos, Dr. med. Ida. */
function isTitleBefore(word: Word | undefined, next: Word | undefined, afterTitle: boolean): boolean {
  if (word === undefined || next === undefined || word.comma || can(next, Role.generation | Role.credential))
    return false;
  if (can(word, Role.leadingTitle)) return true;
  if (afterTitle && can(word, Role.titleEnding)) return true;
  const goesWithGiven = can(word, Role.givenNameTitle) || (afterTitle && can(word, Role.familiarTitle));
  return goesWithGiven && can(next, Role.given);
}

/** Whether a word is several of one kind run together: Lt.Col., Major-General, Mr/Mrs, JD/MBA. */
function isCompoundOf({ text }: Word, role: number): boolean {
  if (!COMPOUND.test(text)) return false;
  const pieces = text.toUpperCase().split(COMPOUND_JOINT);
  return pieces.every((piece) => piece === "" || (rolesOf(piece) & role) !== 0);
}

/** Where "of State" or "of the Exchequer" ends: before the holder's name, if there is one. */
function endOfOffice(words: Word[], start: number): number {
  if (words[start]?.key !== "THE" && words.length - start === 1 + WHOLE_NAME) return start + 1;
  let end = start + 1;
  while (end < words.length && !can(words[end], Role.given)) end++;
  return Math.min(end, words.length);
}

/** How many words at the end of part of a name are suffixes. Without the rest, V is an initial and Do a name. */
export function countSureSuffixes(words: Word[]): number {
  const lastName = words.findLastIndex((word, at) => at === 0 || !isSureSuffix(word, words[at - 1]));
  return words.length - 1 - lastName;
}

function isSureSuffix(word: Word, before: Word | undefined): boolean {
  if (before?.comma)
    return can(word, Role.generation | Role.credential | Role.doubtfulSuffix) || NUMERAL_LETTERS.has(word.key);
  // "Anna M.D." may be three given names.
  return can(word, Role.generation | Role.credential) && !(isInitial(word) && can(before, Role.given));
}

/** How many words at the end are suffixes. At least `keep` words are left. */
export function countSuffixes(words: Word[], keep: number): number {
  let end = words.length;
  while (end > keep) {
    const length = phraseEndingAt(words, end) || spacedCredentialAt(words, end) || Number(isSuffix(words, end - 1));
    if (length === 0 || end - length < keep) break;
    end -= length;
  }
  return words.length - end;
}

function phraseEndingAt(words: Word[], end: number): number {
  const last = words[end - 1]?.key;
  for (const phrase of SUFFIX_PHRASES) {
    if (phrase.at(-1) !== last) continue;
    if (phrase.every((key, at) => words[end - phrase.length + at]?.key === key)) return phrase.length;
  }
  return 0;
}

/** The length of a credential typed letter by letter after a whole name: "Ann Hale, M. D." */
function spacedCredentialAt(words: Word[], end: number): number {
  let start = end;
  let key = "";
  while (start > WHOLE_NAME && words[start - 1]?.key.length === 1) key = words[--start]?.key + key;
  const followsName = words[start - 1]?.comma && can(words[0], Role.given) && endsWholeName(words, start);
  return followsName && (rolesOf(key) & Role.credential) !== 0 ? end - start : 0;
}

function isSuffix(words: Word[], at: number): boolean {
  const word = words[at];
  const before = words[at - 1];
  if (word === undefined) return false;
  // In "Hale, J.R." and "Hale, MS" the letters are all that there is of a given name.
  if (at === 1 && before?.comma && (isInitial(word) || word.key.length <= 2)) return false;
  if (can(word, Role.generation | Role.credential)) return true;
  if (before === undefined || at < WHOLE_NAME) return false;
  if (before.comma && OCCUPATIONS.has(word.key)) return true;
  if (isCompoundOf(word, Role.credential) || (SONS.has(word.key) && endsWholeName(words, at))) return true;
  if (ORDINAL.test(word.key) && words[at + 1]?.key === "BARONET") return true;
  const isSecondName = !before.comma && can(words[at - 2], Role.title) && can(before, Role.given);
  if (NUMERAL_LETTERS.has(word.key)) {
    // "King Henry V", but "Dr. Ann V." is known by her initial.
    if (isSecondName) return can(words[at - 2], Role.givenNameTitle) && !word.text.includes(".");
    return endsWholeName(words, at) && (before.comma || word.key === "V" || can(words[0], Role.given));
  }
  if (can(word, Role.doubtfulSuffix)) {
    const isSetOff = before.comma || word.text.includes(".") || (standsOut(word, before) && !isSecondName);
    return isSetOff && endsWholeName(words, at);
  }
  return word.roles === 0 && isUnknownCredential(word, before, words[0]) && endsWholeName(words, at);
}

/** The last word of "Ann Hale, CHTP", "ANN HALE, RN, CHTP" or "Ann Hale C.H.T.P." */
function isUnknownCredential(word: Word, before: Word, first: Word | undefined): boolean {
  if (isInitial(word)) return word.key.length > LONGEST_INITIALS;
  if (!before.comma) return false;
  const continuesList = can(before, Role.credential) && can(first, Role.given) && word.key.length <= LONGEST_CREDENTIAL;
  return continuesList || standsOut(word, first);
}

/** Whether both names come before `at`, as they do not in "Hale, John V" or "de Vries, Bart". */
function endsWholeName(words: Word[], at: number): boolean {
  const before = words[at - 1];
  const firstComma = words.slice(0, LONGEST_FAMILY_NAME).findIndex(({ comma }) => comma);
  if (firstComma < 0 || firstComma >= at) return !isInitial(before);
  if (firstComma < at - 1) return before?.comma === true || can(before, Role.generation | Role.credential);
  return !can(words[0], Role.particle) || can(words[0], Role.givenNameParticle);
}

/** In capitals, beside a word that is not. */
function standsOut(word: Word, other: Word | undefined): boolean {
  return other !== undefined && ACRONYM.test(word.text) && LOWER_CASE.test(other.text);
}
