import { countTitles } from "./affixes.js";
import { isHouseholdWord, type Kind, kindOf } from "./kind-of.js";
import { labelFamilyNames, labelGivenNames, labelPerson } from "./label-person.js";
import { Role } from "./lexicon/roles.js";
import { can, isInitial, labelAll, type Word } from "./words.js";

const TRADING_AS = new Set(["DBA", "D/B/A", "T/A"]);
const OTHER_PARTY = new Set(["C/O", "ATTN", "AKA", "A/K/A", "FKA", "F/K/A", "FBO", "NEE", "S/O", "D/O", "W/O"]);
const TWO_WORD_MARKERS = new Map([
  ["CARE", "OF"],
  ["TRADING", "AS"],
  ["DOING", "BUSINESS"],
]);

/** Labels the words of a name typed in one piece, and says whom it names. */
export function labelWholeName(all: Word[]): Kind {
  const words = withoutOtherParty(all);
  const kind = kindOf(words);
  if (kind === "organization") labelAll(all, "organization");
  else if (kind === "household") labelHousehold(words);
  else labelPerson(words);
  return kind;
}

/** Labels "DBA Corner Cafe" or "c/o Ann Hale", and returns the name before it. */
export function withoutOtherParty(words: Word[]): Word[] {
  const marker = words.findIndex(isMarker);
  if (marker < 0) return words;
  if (marker === 0) return words.slice(markerLength(words, 0));

  const { key } = words[marker] ?? {};
  if (TRADING_AS.has(key ?? "") || key === "TRADING" || key === "DOING") {
    labelAll(words.slice(marker + markerLength(words, marker)), "organization");
  }
  return words.slice(0, marker);
}

function isMarker({ key }: Word, at: number, words: Word[]): boolean {
  const next = words[at + 1];
  if (next === undefined) return false;
  // Nee and Aka are family names too.
  if (key === "NEE" || key === "AKA") return at > 1;
  return TRADING_AS.has(key) || OTHER_PARTY.has(key) || TWO_WORD_MARKERS.get(key) === next.key;
}

function markerLength(words: Word[], at: number): number {
  if (words[at]?.key === "DOING") return ["DOING", "BUSINESS", "AS"].length;
  return TWO_WORD_MARKERS.has(words[at]?.key ?? "") ? 2 : 1;
}

function labelHousehold(all: Word[]): void {
  const words = all.filter((word, at) => !isHouseholdWord(word) && !(at === 0 && word.key === "THE"));
  const titles = countTitles(words);
  const conjunction = words.findIndex((word, at) => at > titles && can(word, Role.conjunction));
  if (conjunction < 0) {
    const namesFamilyOnly = words.length === 1 || !can(words[0], Role.given | Role.title);
    if (namesFamilyOnly) labelFamilyNames(words);
    else labelPerson(words);
    return;
  }
  const first = words.slice(0, conjunction);
  const second = words.slice(conjunction + 1);
  const sharesFamilyName = first.length - titles === 1 || isInitial(first.at(-1)) || can(first.at(-1), Role.plainGiven);
  const isListed = first.some(({ comma }) => comma);
  if (sharesFamilyName && !isListed && second.length - countTitles(second) > 1) labelGivenNames(first);
  else labelPerson(first);
  if (isListed && !second.some(({ comma }) => comma)) labelGivenNames(second);
  else labelPerson(second);
}
