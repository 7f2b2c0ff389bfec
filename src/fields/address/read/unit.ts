import { UNKNOWN_TERM } from "../words/lexicon.js";
import { BARE_UNIT_TYPES, EVERYDAY_UNIT_TYPES } from "../words/line-words.js";
import { adjoining, at, Gap, type Word } from "../words/word.js";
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
};
const LONGEST_BARE_NUMBER = 6;
/** Anything longer after a # is an account's number. */
const LONGEST_SIGNED_NUMBER = 9;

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
  if (number.gap > Gap.dash) return;
  if (isUnitNumber(number)) {
    propose(position + 1, score);
    if (next.gap > Gap.dash) return;
    const isLettered = number.shape === "letter" && next.shape === "number";
    const namesBuilding = adjoining(words, position + 2).term.endsPremises && !at(words, position + 3).hasDigit;
    if (isLettered || (number.hasDigit && isSecondHalf(next) && !namesBuilding))
      propose(position + 2, score + SCORE.secondHalf);
    if (next.term.isJoiner && isUnitNumber(adjoining(words, position + 2))) propose(position + 3, score);
  } else if (
    number.shape === "word" &&
    !number.term.isNumberSign &&
    !number.term.isCommonSuffix &&
    number.value !== "OF"
  ) {
    const isShort = number.value.length <= 2 || number.term.number !== undefined || number.term.unitType;
    if (isShort || number.term.direction) propose(position + 1, score - SCORE.numbered + SCORE.named);
    if (isShort && adjoining(words, position + 1).shape === "number") propose(position + 2, score - SCORE.named);
  }
}

/** How many words the designator here has: two for Mail Stop. */
export function designatorLength(words: readonly Word[], start: number): number {
  const word = at(words, start);
  if (word.value === "MAIL" && /^(?:STOP|CODE|DROP)$/.test(adjoining(words, start + 1).value)) return 2;
  return word.term.unitType ? 1 : 0;
}

function proposeBareNumber(words: readonly Word[], start: number, propose: Propose): void {
  const word = at(words, start);
  if (word.value.length > LONGEST_BARE_NUMBER || word.shape === "ordinal") return;
  if (word.hasDigit) {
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
  const followsRoute = gap === Gap.space && at(words, position - 1).term.route !== undefined;
  if (at(words, position + 1).key.length > LONGEST_SIGNED_NUMBER) return false;
  if (value !== "#") return at(words, position + 1).hasDigit && !followsRoute;
  const { term, hasDigit, shape } = at(words, position - 2);
  return !(followsRoute && (term.routeOwner || term.route || hasDigit || shape === "none"));
}

/** Proposes each way in which a unit could start here. */
export function proposeUnits(words: readonly Word[], start: number, propose: Propose): void {
  const word = at(words, start);
  if (word.term === UNKNOWN_TERM && word.shape === "word" && word.value !== "MAIL") return;
  const next = adjoining(words, start + 1);
  if (isFloor(next) && (word.hasDigit || word.term.isFloorName)) {
    propose(start + 2, word.shape === "number" ? SCORE.signed : SCORE.numbered + SCORE.secondHalf);
  }

  const afterType = start + designatorLength(words, start);
  if (afterType > start) {
    const type = word.term.unitType ?? "";
    const isSigned = adjoining(words, afterType).term.isNumberSign;
    const score = EVERYDAY_UNIT_TYPES.has(type) ? SCORE.everydayNumbered : SCORE.numbered;
    proposeNumber(words, isSigned ? afterType + 1 : afterType, score, propose);
    const opensName = word.gap > Gap.space && next.shape === "word" && !next.term.unitType;
    if (BARE_UNIT_TYPES.has(type)) propose(afterType, opensName ? SCORE.leadingBareNumber : SCORE.bareType);
    else if (type === "APT" || type === "UNIT" || type === "STE") propose(afterType, SCORE.numberMissing);
  } else if (word.term.isNumberSign) {
    if (signsUnit(words, start)) proposeNumber(words, start + 1, SCORE.signed, propose);
  } else {
    proposeBareNumber(words, start, propose);
  }
}
