import { countSuffixes, countSureSuffixes, countTitles } from "./affixes.js";
import { DOUBLE_NAME_ENDS, DOUBLE_NAME_STARTS } from "./lexicon/given-names.js";
import { VIETNAMESE_FAMILY_NAMES, VIETNAMESE_MIDDLE_NAMES } from "./lexicon/particles.js";
import { Role } from "./lexicon/roles.js";
import { spellingsOf } from "./lexicon/word-list.js";
import { can, isInitial, labelAll, leadsName, type Word } from "./words.js";

const DOUBLE_STARTS = spellingsOf(DOUBLE_NAME_STARTS);
const DOUBLE_ENDS = spellingsOf(DOUBLE_NAME_ENDS);
const VIETNAMESE_FAMILY = spellingsOf(VIETNAMESE_FAMILY_NAMES);
const VIETNAMESE_MIDDLE = spellingsOf(VIETNAMESE_MIDDLE_NAMES);
const FAMILY_FIRST_SCRIPT = /^[\p{Script=Han}\p{Script=Hangul}]/u;
const BRACKETED_TITLE = /^\((?:mrs?|ms|miss|mx|dr|prof|rev)\.?\)/i;
const ELIDED_PARTICLE = /^(?:['’]t|[dlo]['’])$/i;
const PARTICLE_LINK = /^(?:und|op|in|aan|uit|auf)$/;
const CAPITAL = /^\p{Lu}/u;
const HAS_LETTER = /\p{L}/u;
const IRISH_AFTER_O =
  /^(?:BRIEN|CONNOR|CONNELL|DONNELL|NEILL?|MALLEY|MEARA|LEARY|KEEFE|TOOLE|ROURKE|HARA|SHEA|SULLIVAN|REILLY)$/;

/** Labels the words of one person's whole name. */
export function labelPerson(all: Word[]): void {
  const spoken = withoutAsides(withoutLooseAnd(all));
  const words = withoutSuffixes(spoken, countSuffixes(spoken, 1));
  const comma = words.findIndex((word) => word.comma);
  if (comma > 0 && endsInTitles(words, comma)) {
    labelAll(words.slice(comma + 1), "title");
    labelNames(withoutTitles(words.slice(0, comma + 1), 0), true);
    return;
  }
  if (comma >= 0 && comma < words.length - 1 && separatesFamily(words.slice(0, comma + 1))) {
    labelInverted(words, comma + 1);
    return;
  }
  const names = withoutTitles(words, 0);
  const title = words[words.length - names.length - 1];
  if (names.length === 1) labelAll(names, goesWithGivenName(title, names[0]) ? "given" : "family");
  else labelNames(names, title !== undefined);
  // In `Coach "Red" Auer` the nickname stands for the given name, and "Auer Jr." has none.
  const isSuffixedFamily = !title && words.length < spoken.length && !leadsName(names[0]);
  if (names.length === 1 && (all[0]?.label === "nickname" || isSuffixedFamily)) labelAll(names, "family");
}

function goesWithGivenName(title: Word | undefined, name: Word | undefined): boolean {
  return !title || can(title, Role.givenNameTitle) || (can(title, Role.familiarTitle) && can(name, Role.given));
}

/** "Hale, Ann", "Hale, Jr., Amos", and a catalogue's "Berg, Ida van der". */
function labelInverted(words: Word[], afterComma: number): void {
  let start = afterComma;
  while (start < words.length - 1 && words[start]?.comma && can(words[start], Role.generation | Role.credential))
    start++;
  const end = words.length - countDetachedParticles(words, start);
  labelFamilyNames(words.slice(0, start));
  labelGivenNames(words.slice(start, end));
  labelAll(words.slice(end), "family");
}

/** One particle alone may be a middle name (Van, De), unless it is typed small among capitals. */
function countDetachedParticles(words: Word[], given: number): number {
  let start = words.length;
  while (start > given + 1 && can(words[start - 1], Role.lowerCaseParticle | Role.article)) start--;
  const count = words.length - start;
  const isSetSmall = CAPITAL.test(words[0]?.text ?? "") && !CAPITAL.test(words[start]?.text ?? "");
  return isSetSmall || (count > 1 && can(words[start], Role.lowerCaseParticle)) ? count : 0;
}

/** Labels words that hold no family name: those after "Family,", or a first-name field. */
export function labelGivenNames(all: Word[]): void {
  const spoken = withoutAsides(all);
  const words = withoutSuffixes(spoken, countSureSuffixes(spoken));
  const names = words.length === 1 && can(words[0], Role.titleGivenAsName) ? words : withoutTitles(words, 1);
  labelAll(names, "middle");
  labelAll(names.slice(0, countGiven(names)), "given");
}

/** Labels words that hold no given name: those before the comma, or a last-name field. */
export function labelFamilyNames(all: Word[]): void {
  const spoken = withoutAsides(all);
  const words = withoutSuffixes(spoken, countSureSuffixes(spoken));
  const titles = can(words[0], Role.doubtfulTitle) ? 0 : Math.min(countTitles(words), words.length - 1);
  labelAll(words, "family");
  labelAll(words.slice(0, titles), "title");
}

/** "Ann Hale, Dr." */
function endsInTitles(words: Word[], comma: number): boolean {
  const rest = words.slice(comma + 1);
  return rest.length > 0 && leadsName(words[0]) && countTitles(rest) === rest.length;
}

/** Not so the comma in "Dr., Ann Hale" or "Ann B, Hale". */
function separatesFamily(before: Word[]): boolean {
  const last = before.at(-1);
  if (before.length === 1) return !(can(last, Role.title) && last?.text.includes("."));
  return !(isInitial(last) && can(before[0], Role.given));
}

/** Labels what stands in quotes or brackets, and leaves out stray numbers and punctuation. Returns the rest. */
function withoutAsides(words: Word[]): Word[] {
  if (words.every(isNameWord)) return words;
  const names = words.filter(isNameWord);
  // A name wholly in quotes is no nickname.
  if (names.length === 0) return words.filter(({ key }) => key !== "");
  for (const word of words) {
    if (!word.enclosed) continue;
    if (can(word, Role.generation | Role.credential) && !isInitial(word)) word.label = "suffix";
    else word.label = BRACKETED_TITLE.test(word.text) ? "title" : "nickname";
  }
  // The comma of "Hale (Bo), Ann" belongs to the word before the aside.
  words.forEach((word, at) => {
    const before = words[at - 1];
    if (word.comma && !isNameWord(word) && before) before.comma = true;
  });
  return names;
}

/** What is left of a couple when a form cuts the second name off: "Ann Hale and". */
function withoutLooseAnd(words: Word[]): Word[] {
  if (words.length <= 2) return words;
  if (can(words[0], Role.conjunction)) return words.slice(1);
  return can(words.at(-1), Role.conjunction) ? words.slice(0, -1) : words;
}

function isNameWord(word: Word): boolean {
  return !word.enclosed && HAS_LETTER.test(word.key);
}

function withoutTitles(words: Word[], following: number): Word[] {
  const count = countTitles(words, following);
  if (count === 0) return words;
  labelAll(words.slice(0, count), "title");
  return words.slice(count);
}

function withoutSuffixes(words: Word[], count: number): Word[] {
  if (count === 0) return words;
  labelAll(words.slice(-count), "suffix");
  return words.slice(0, -count);
}

function labelNames(names: Word[], titled: boolean): void {
  if (names.length === 0) return;
  if (isFamilyFirst(names, titled)) {
    labelAll(names, "family");
    labelGivenNames(names.slice(1));
    if (isVietnamese(names)) labelVietnamese(names);
    return;
  }
  const family = startOfFamily(names, titled);
  const given = countGiven(names.slice(0, family));
  names.forEach((word, at) => {
    if (at >= family) word.label = "family";
    else if (at < given) word.label = "given";
    else word.label = can(word, Role.generation) && !isInitial(word) ? "suffix" : "middle";
  });
}

/** Without a comma, only the script or the words themselves show that the family name comes first. */
function isFamilyFirst(names: Word[], titled: boolean): boolean {
  const [first, second] = names;
  if (first === undefined || can(first, Role.given)) return false;
  if (FAMILY_FIRST_SCRIPT.test(first.text) || isVietnamese(names)) return true;
  if (titled || can(first, Role.particle) || first.key.length <= 2 || isInitial(first)) return false;
  // Boyle James P.
  if (can(second, Role.given) && names.length === 3 && isInitial(names[2])) return true;
  if (!can(second, Role.plainGiven) || (names.length === 2 && can(second, Role.patronym))) return false;
  return names.slice(2).every((word) => can(word, Role.plainGiven) || isInitial(word));
}

function isVietnamese([family, middle, given]: Word[]): boolean {
  return given !== undefined && VIETNAMESE_FAMILY.has(family?.key ?? "") && VIETNAMESE_MIDDLE.has(middle?.key ?? "");
}

function labelVietnamese(names: Word[]): void {
  labelAll(names.slice(1), "middle");
  labelAll(names.slice(-1), "given");
}

function startOfFamily(names: Word[], titled: boolean): number {
  let start = names.length - 1;
  const leavesGivenName = names.length > 3;
  if (leavesGivenName && joinsFamilyNames(names[start - 1], names[start - 2])) start -= 2;
  else if (leavesGivenName && continuesFamilyName(names, start - 1)) start -= 1;
  while (start > 1 && isParticle(names, start - 1)) start--;

  const [first] = names;
  if (start > 1 || !isParticle(names, 0)) return start;
  // "Van Morrison" has a given name; "Mr Van Dyke" and "Van der Berg" have none.
  const isGiven = can(first, titled || names.length > 2 ? Role.given : Role.givenNameParticle);
  return isGiven ? start : 0;
}

/** The Souza of "Rui de Souza Lima": a particle binds the word after it, and what follows is family too. */
function continuesFamilyName(names: Word[], at: number): boolean {
  return isParticle(names, at - 1) && !isParticle(names, at) && !leadsName(names[at]);
}

function isParticle(names: Word[], at: number): boolean {
  const word = names[at];
  const next = names[at + 1]?.key ?? "";
  if (word && ELIDED_PARTICLE.test(word.text)) return true;
  if (word?.key === "O") return IRISH_AFTER_O.test(next);
  // The links of "von und zu", "op den" and "in 't".
  if (word && PARTICLE_LINK.test(word.text)) return at + 1 < names.length && isParticle(names, at + 1);
  // Ben is a given name, unless typed small among capitals.
  if (word?.text === "ben") return at > 0 && CAPITAL.test(names[0]?.text ?? "");
  // In "Thanh Van Nguyen", Van is a middle name.
  return can(word, Role.particle) && !isInitial(word) && !VIETNAMESE_FAMILY.has(next);
}

function joinsFamilyNames(word: Word | undefined, before: Word | undefined): boolean {
  const isConjunction = word?.text === "y" || word?.text === "Y" || word?.text === "e" || word?.text === "i";
  return isConjunction && !leadsName(before);
}

function countGiven([first, second]: Word[]): number {
  if (first === undefined || second === undefined) return 1;
  if (DOUBLE_STARTS.has(first.key) && DOUBLE_ENDS.has(second.key)) return 2;
  const isPrefix = can(first, Role.particle) && !can(first, Role.givenNameParticle);
  return isPrefix && !isInitial(second) ? 2 : 1;
}
