import { UNKNOWN_TERM } from "../words/lexicon.js";
import { BARE_UNIT_TYPES, EVERYDAY_UNIT_TYPES, NUMBER_WORDS, ORDINAL_WORDS } from "../words/line-words.js";
import { adjoining, at, Gap, namesPremises, type Word } from "../words/word.js";
import { opensBox } from "./box.js";
import type { Propose } from "./span.js";

const SCORE = {
  numbered: 5,
  everydayNumbered: 2.5,
  signed: 4,
  named: 1,
  bareType: 1,
  numberMissing: -1.5,
  bareNumber: -0.5,
  leadingBareNumber: -2.5,
  bareLetter: -1.5,
  secondHalf: 0.4,
  bareInitials: -2,
  bareOrdinal: -2,
  unknownType: -1,
};
const LONGEST_BARE_NUMBER = 6;
const LONGEST_UNKNOWN_TYPE = 3;
/** Anything longer after a # is an account's number. */
const LONGEST_SIGNED_NUMBER = 9;

const MAIL_PLACES = /^(?:STOP|CODE|DROP|STATION|LOCATION|SLOT|ZONE|ROOM)$/;
const ORDINAL_ENDING = /^(?:TH|ND)$/;

export const isFloor = ({ term }: Word) => term.unitType === "FL" || term.unitType === "LEVEL";

function isUnitNumber(word: Word): boolean {
  return word.hasDigit || word.shape === "letter" || /^[A-Z][-/&][A-Z]$/.test(word.value);
}

/** Whether a word could finish a unit's number: 3 South, 210 B, 12 1/2. */
function isSecondHalf(word: Word): boolean {
  return word.shape === "letter" || word.shape === "fraction" || word.term.direction !== undefined;
}

function proposeNumber(words: readonly Word[], position: number, score: number, propose: Propose): void {
  const number = at(words, position);
  const next = at(words, position + 1);
  const opensOtherPart = (number.shape === "ordinal" && isFloor(next)) || opensBox(words, position);
  // A stray comma, as in "Suite, 400, Chicago".
  const isStranded = number.gap === Gap.comma && number.shape === "number" && next.gap === Gap.comma && position > 2;
  if ((number.gap > Gap.dash && !isStranded) || opensOtherPart) return;
  if (isUnitNumber(number)) {
    propose(position + 1, score);
    if (next.gap > Gap.dash) return;
    const isLettered = number.shape === "letter" && next.shape === "number";
    if (isLettered || (number.hasDigit && isSecondHalf(next) && !namesPremises(words, position + 2)))
      propose(position + 2, score + SCORE.secondHalf);
    if (next.term.isJoiner && isUnitNumber(adjoining(words, position + 2))) propose(position + 3, score);
  } else if (
    number.shape === "word" &&
    !number.term.isNumberSign &&
    !number.term.isCommonSuffix &&
    number.value !== "OF"
  ) {
    const isPlace = BARE_UNIT_TYPES.has(number.term.unitType ?? "");
    const isShort = number.value.length <= 2 || number.term.number !== undefined || isPlace;
    if (isShort || number.term.direction) propose(position + 1, score - SCORE.numbered + SCORE.named);
    if (isShort && adjoining(words, position + 1).shape === "number") propose(position + 2, score - SCORE.named);
  }
}

/** How many words the designator here has: two for Mail Stop. */
export function designatorLength(words: readonly Word[], start: number): number {
  const word = at(words, start);
  if (word.value === "MAIL" && MAIL_PLACES.test(adjoining(words, start + 1).value)) return 2;
  return word.term.unitType ? 1 : 0;
}

/** Whether the word could be a designator of a firm's own, or a mistyped one: ML 0410, Su 400, St 400. */
export function mayDesignate({ shape, term, value }: Word): boolean {
  const isFree = term === UNKNOWN_TERM || value === "ST" || value === "ML" || value === "BAY";
  return shape === "word" && isFree && value.length <= LONGEST_UNKNOWN_TYPE && value !== "#";
}

const followsType = (words: readonly Word[], start: number) => start > 2 && at(words, start - 1).term.isCommonSuffix;

/** Short words count as units only where a street or a box has plainly ended, or beside a box. */
function proposeShortWord(words: readonly Word[], start: number, propose: Propose): void {
  const word = at(words, start);
  const next = adjoining(words, start + 1);
  const isAfterDelivery = followsType(words, start) || (start > 1 && at(words, start - 1).hasDigit);
  if (next.hasDigit && next.shape !== "ordinal" && next.value.length <= LONGEST_SIGNED_NUMBER) {
    if (isAfterDelivery || opensBox(words, start + 2)) propose(start + 2, SCORE.unknownType);
  } else if (followsType(words, start) && word.term === UNKNOWN_TERM && word.value.length === 2) {
    propose(start + 1, SCORE.bareInitials);
  }
}

/** The number of a floor that comes before the word: 21, Twenty-First, Sixth. */
export function floorNumberOf({ value, hasDigit }: Word): string | undefined {
  if (hasDigit) return value.replace(/(?<=\d)(?:ST|ND|RD|TH)$/, "");
  const [tens = "", ordinal = tens] = value.split("-");
  const ones = ORDINAL_WORDS.get(ordinal);
  return ones === undefined ? undefined : String(ones + (NUMBER_WORDS.get(tens) ?? 0));
}

/** 6th Floor, Ground Floor, 5 th Floor, 3rd & 4th Floors. */
function proposeFloors(words: readonly Word[], start: number, propose: Propose): void {
  const word = at(words, start);
  const next = adjoining(words, start + 1);
  if (isFloor(next) && (word.term.isFloorName || floorNumberOf(word))) {
    propose(start + 2, word.shape === "number" ? SCORE.signed : SCORE.numbered + SCORE.secondHalf);
  } else if (word.shape === "number" && isFloor(adjoining(words, start + 2)) && ORDINAL_ENDING.test(next.value)) {
    propose(start + 3, SCORE.numbered);
  } else if (word.shape === "ordinal" && next.term.isJoiner && isFloor(adjoining(words, start + 3))) {
    propose(start + 4, SCORE.numbered + SCORE.secondHalf);
  }
}

function proposeBareNumber(words: readonly Word[], start: number, propose: Propose): void {
  const word = at(words, start);
  if (word.value.length > LONGEST_BARE_NUMBER) return;
  if (word.shape === "ordinal") {
    if (followsType(words, start) || (start > 1 && word.gap === Gap.comma)) propose(start + 1, SCORE.bareOrdinal);
  } else if (word.hasDigit) {
    const score = start === 0 && word.field === "address" ? SCORE.leadingBareNumber : SCORE.bareNumber;
    propose(start + 1, score);
    const opensStreet = at(words, start + 1).term.direction && adjoining(words, start + 2).shape !== "none";
    if (start > 0 && isSecondHalf(adjoining(words, start + 1)) && !opensStreet)
      propose(start + 2, score + SCORE.secondHalf);
  } else if (word.shape === "letter" && !word.term.direction && (start > 0 || word.field !== "address")) {
    propose(start + 1, SCORE.bareLetter);
  }
}

/** Whether a number sign opens a unit. That of "Route # 4" or "Highway No 9" does not, that of "Dixie Hwy # 4" does. */
function signsUnit(words: readonly Word[], position: number): boolean {
  const { value, gap } = at(words, position);
  const before = at(words, position - 1).term;
  const followsRoute = gap === Gap.space && before.route !== undefined && !before.isRouteBranch;
  if (at(words, position + 1).key.length > LONGEST_SIGNED_NUMBER) return false;
  if (gap === Gap.space && before.isNumbered) return false;
  if (value !== "#") return at(words, position + 1).hasDigit && !followsRoute;
  const { term, hasDigit, shape } = at(words, position - 2);
  return !(followsRoute && (term.routeOwner || term.route || hasDigit || shape === "none"));
}

/** Proposes each way in which a unit could start here. */
export function proposeUnits(words: readonly Word[], start: number, propose: Propose): void {
  const word = at(words, start);
  proposeFloors(words, start, propose);
  if (mayDesignate(word)) proposeShortWord(words, start, propose);
  if (word.term === UNKNOWN_TERM && word.shape === "word") return;
  const next = adjoining(words, start + 1);

  const afterType = start + designatorLength(words, start);
  if (afterType > start) {
    const type = word.term.unitType ?? "";
    const isSigned = adjoining(words, afterType).term.isNumberSign;
    const score = EVERYDAY_UNIT_TYPES.has(type) ? SCORE.everydayNumbered : SCORE.numbered;
    proposeNumber(words, isSigned ? afterType + 1 : afterType, score, propose);
    const mayOpenName = word.gap > Gap.space || word.term.opensTown || type === "FRNT";
    const opensName =
      mayOpenName && next.shape === "word" && !(next.term.unitType && adjoining(words, start + 2).hasDigit);
    if (BARE_UNIT_TYPES.has(type)) propose(afterType, opensName ? SCORE.leadingBareNumber : SCORE.bareType);
    else if (/^(?:APT|UNIT|STE|LOT|TRLR)$/.test(type) && next.shape !== "number")
      propose(afterType, SCORE.numberMissing);
  } else if (word.term.isNumberSign) {
    if (signsUnit(words, start)) proposeNumber(words, start + 1, SCORE.signed, propose);
  } else {
    proposeBareNumber(words, start, propose);
  }
}
