import { countSuffixes, countTitles } from "./affixes.js";
import { Role } from "./lexicon/roles.js";
import type { ParsedName } from "./parsed-name.js";
import { can, isInitial, leadsName, type Word } from "./words.js";

export type Kind = ParsedName["kind"];

const TRADE_ENDING =
  /.{3}(?:OLOGY|OLOGIES|[AU]TIONS?|CTIONS?|[NTM]ICS|ICALS?|CORP|TECH|WORKS|GROUP|SYSTEMS|SOFT|WARE|CARE|BANK|PAC)$/;
const POSSESSIVE = /\p{L}{2}['’]s,?$/iu;
const NUMBER = /^#|^\d+(?:st|nd|rd|th)?,?$/i;
const BRAND = /\.(?:com|net|org|io)\b|\w&\w/i;
const NO_VOWELS = /^[B-DF-HJ-NP-TV-XZ]{3,}$/;
const DOTTED_ACRONYM = /^(?:\p{L}\.){4}/u;
const NAME_LIKE_FORMS = /^(?:sa|sas|asa|as|ab|se|na|oy)$/i;
const HOUSEHOLD_WORDS = new Set(["FAMILY", "HOUSEHOLD", "RESIDENCE", "FAMILIE", "FAMILIA", "FAMILLE"]);
const PLURAL_TITLES = new Set(["DRS", "MESSRS", "PROFS", "REVS"]);
/** No person's name has more words than this, titles, initials, particles and suffixes apart. */
const LONGEST_NAME = 7;

/** Whom a whole name names. */
export function kindOf(all: Word[]): Kind {
  if (all.some((word, at) => at > 0 && can(word, Role.legalForm) && !can(word, Role.title))) return "organization";
  const words = all.some(({ enclosed }) => enclosed) ? all.filter(({ enclosed }) => !enclosed) : all;
  const titles = countTitles(words);
  const names = words.slice(titles, words.length - countSuffixes(words, titles + 1));
  if (names.some(namesTrade) || endsInLegalForm(names)) return "organization";
  if (isFamily(names)) return "household";

  const conjunction = names.findIndex(joinsTwo);
  if (conjunction > 0) return titles > 0 || isCouple(names, conjunction) ? "household" : "organization";
  if (titles > 0) return names.length > 0 && addressesTwo(words.slice(0, titles)) ? "household" : "person";
  return readsAsOrganization(names) ? "organization" : "person";
}

/** Not so the und of "von und zu". */
function joinsTwo(word: Word, at: number, names: Word[]): boolean {
  const isInParticle = word.key === "UND" && names[at - 1]?.key === "VON";
  return at > 0 && at < names.length - 1 && can(word, Role.conjunction) && !isInParticle;
}

function namesTrade(word: Word): boolean {
  return can(word, Role.organization) && !isInitial(word);
}

/** "Brandt AG" and "Hale Paint Co", but not "Maria Sa" or "Hale, A.B." */
function endsInLegalForm(names: Word[]): boolean {
  const last = names.at(-1);
  if (names.length < 2 || !can(last, Role.doubtfulLegalForm) || can(last, Role.given)) return false;
  const mayBeName = NAME_LIKE_FORMS.test(last?.text ?? "");
  if (mayBeName && (leadsName(names[0]) || last?.key === "NA")) return false;
  if (names.length === 2) return !leadsName(names[0]) && !names[0]?.comma;
  return last?.key === "CO" || last?.key === "PC" || !names.some(({ comma }) => comma) || names.at(-2)?.comma === true;
}

export function isHouseholdWord(word: Word | undefined): boolean {
  return word !== undefined && HOUSEHOLD_WORDS.has(word.key);
}

/** The Okafor Family, Familie Brandt */
function isFamily(names: Word[]): boolean {
  return names.length > 1 && (isHouseholdWord(names.at(-1)) || (names.length === 2 && isHouseholdWord(names[0])));
}

function addressesTwo(titles: Word[]): boolean {
  return titles.some(
    (word, at) => PLURAL_TITLES.has(word.key) || (can(word, Role.conjunction) && can(titles[at + 1], Role.title)),
  );
}

/** Partners in a firm are family names; a couple shows a given name. */
function isCouple(names: Word[], conjunction: number): boolean {
  const left = names.slice(0, conjunction);
  const right = names.slice(conjunction + 1);
  if (can(right[0], Role.title) && !can(right[0], Role.doubtfulTitle)) return true;
  if (names.some((word) => can(word, Role.preposition) || POSSESSIVE.test(word.text))) return false;
  if (right.length === 1) return isPairOfGivenNames(left, right[0]);
  if (can(left[0], Role.given) || can(right[0], Role.given)) return true;
  return left.length === 1 && !names.some((word) => can(word, Role.doubtfulOrganization | Role.ordinary));
}

/** "Ann & Tom" and "Hale, Ann & Tom", but not "Lewis & Clark". */
function isPairOfGivenNames(left: Word[], second: Word | undefined): boolean {
  const first = left.at(-1);
  const standsAlone = left.length === 1 || (left[0]?.comma === true && !left[1]?.comma);
  if (!standsAlone || !can(first, Role.given) || !can(second, Role.given)) return false;
  return can(first, Role.plainGiven) || can(second, Role.plainGiven);
}

/** The weaker signs, for a name with no word that settles it. */
function readsAsOrganization(names: Word[]): boolean {
  const [first] = names;
  if (first === undefined) return false;
  if (isTooLong(names) || (first.key === "THE" && names.length > 1)) return true;
  if (names.some((word, at) => isOutOfPlace(word, at, names))) return true;
  if (names.length === 1) return NO_VOWELS.test(first.key) || DOTTED_ACRONYM.test(first.text);
  if (first.comma) return false;

  const doubtful = names.filter((word) => can(word, Role.doubtfulOrganization)).length;
  const ordinary = names.filter((word) => can(word, Role.ordinary)).length;
  if (leadsName(first)) return doubtful > 1 || (doubtful > 0 && ordinary > 0 && !can(first, Role.plainGiven));
  if (can(names[1], Role.plainGiven)) return false;
  return doubtful > 0 || ordinary > 1;
}

function isTooLong(names: Word[]): boolean {
  if (names.length <= LONGEST_NAME) return false;
  const fullWords = names.filter(
    (word) => !isInitial(word) && !can(word, Role.particle | Role.title | Role.generation),
  );
  return fullWords.length > LONGEST_NAME;
}

/** A word that no person's name has, at least in this place. */
function isOutOfPlace(word: Word, at: number, names: Word[]): boolean {
  if (can(word, Role.preposition)) {
    const isBetween = at > 0 && at < names.length - 1;
    // "Clare of Assisi" is a person, and On, In and To are syllables of Asian names.
    if (word.key === "OF") return !(at === 1 && can(names[0], Role.given));
    return isBetween && (word.key.length > 2 || names.length > 3);
  }
  if (word.roles !== 0) return false;
  if (POSSESSIVE.test(word.text) || BRAND.test(word.text)) return true;
  // After a given name, a number is a clerk's note and an odd ending is a family name.
  if (can(names[0], Role.given) && at === names.length - 1) return false;
  return NUMBER.test(word.text) || TRADE_ENDING.test(word.key);
}
