import { NUMBER_WORDS } from "../words/line-words.js";
import { adjoining, at, Gap, valuesOf, type Word } from "../words/word.js";
import type { Propose } from "./span.js";

const SCORE = { digits: 4, words: 3, signed: 2.5, lettered: 1.5, extended: 4.3, spacedRange: 3, midLineWords: 0.5 };

/** 12B, 4-6, 71-09, 6/40, and Wisconsin's N12W3400 and W1234. */
const HOUSE_CODE = /^(?:\d[\dA-Z]{0,6}(?:[-/.][\dA-Z]{1,6}){0,2}|[NSEW]\d{1,5}(?:-?[NSEW]\d{1,5})?)$/;
const GRID_HALF = /^[NSEW]\d{1,5}$/;
const JOINS_NUMBERS = /^(?:&|AND|TO|THRU)$/;
export const LONGEST_NUMBER = 6;
const WIDEST_RANGE = 20;

/** Whether two numbers are close enough to be the ends of one building: 120-124. */
export function isRange(low: string, high: string): boolean {
  const rise = Number(high) - Number(low);
  return rise > 0 && rise <= WIDEST_RANGE && low.length === high.length;
}

function numbersIn(word: Word): number[] | undefined {
  if (word.term.number !== undefined) return [word.term.number];
  if (word.key === word.value) return undefined;
  const numbers = word.value.split("-").map((piece) => NUMBER_WORDS.get(piece));
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

/** People say house numbers in groups: "nine twelve" is 912, as is "nine hundred twelve". */
function digitsOf(numbers: number[]): string {
  let digits = "";
  let group = 0;
  let room = Number.POSITIVE_INFINITY;
  for (const number of numbers) {
    if (number >= 100) {
      const rest = group % 1000;
      group += (rest || 1) * number - rest;
      room = number;
      continue;
    }
    if (number >= room) [digits, group] = [digits + group, 0];
    group += number;
    room = number >= 20 ? 10 : 0;
  }
  return digits + group;
}

function proposeWords(words: readonly Word[], start: number, propose: Propose): void {
  let end = start + 1;
  while (numbersIn(adjoining(words, end))) end += 1;
  // Seven Hills Road and Eight Mile Road have no number.
  const next = at(words, end).value;
  const countsTheName = at(words, start).value !== "ONE" && end === start + 1 && /(?:[^S]S|^MILE)$/.test(next);
  // Nor has Studio One Design.
  if (!countsTheName) propose(end, at(words, start).gap === Gap.space ? SCORE.midLineWords : SCORE.words);
}

/** Whether a letter after the number belongs to it (12 B Elm St) and is not an initial (12 A J Moore Blvd). */
function isNumberLetter(words: readonly Word[], position: number): boolean {
  const letter = adjoining(words, position);
  const next = at(words, position + 1);
  if (letter.shape !== "letter" || letter.term.direction || !/[A-HR]/.test(letter.value)) return false;
  return next.shape !== "letter" && next.shape !== "number" && !next.term.isJoiner && !next.term.isCommonSuffix;
}

/** Proposes each way in which a house number could start here. */
export function proposeHouseNumbers(words: readonly Word[], start: number, propose: Propose): void {
  const word = at(words, start);
  const next = at(words, start + 1);
  if (word.shape === "number") {
    if (word.value.length > LONGEST_NUMBER) return;
    const isExtended = (next.shape === "fraction" && next.gap <= Gap.dash) || isNumberLetter(words, start + 1);
    if (next.shape !== "fraction") propose(start + 1, SCORE.digits);
    if (isExtended) propose(start + 2, SCORE.extended);
    if (next.shape === "number" && (next.gap === Gap.dash || isRange(word.value, next.value))) {
      propose(start + 2, SCORE.spacedRange);
    }
    if (JOINS_NUMBERS.test(next.value) && adjoining(words, start + 2).shape === "number")
      propose(start + 3, SCORE.digits);
  } else if (word.shape === "code" || word.shape === "fraction") {
    if (HOUSE_CODE.test(word.value)) propose(start + 1, SCORE.digits);
    else if (/^[A-Z]\d+(?:[-/]\d+)?$/.test(word.value)) propose(start + 1, SCORE.lettered);
    if (GRID_HALF.test(word.value) && GRID_HALF.test(next.value)) propose(start + 2, SCORE.extended);
  } else if (word.term.isNumberSign) {
    if (start === 0 && next.shape === "number") propose(start + 2, SCORE.signed);
  } else if (numbersIn(word)) {
    proposeWords(words, start, propose);
  }
}

/** The house number in the first `length` words. */
export function houseNumberOf(words: readonly Word[], length: number): string {
  const first = at(words, 0);
  const second = at(words, 1);
  if (first.term.isNumberSign) return second.value;
  if (!first.hasDigit) return digitsOf(words.slice(0, length).flatMap((word) => numbersIn(word) ?? []));
  if (length !== 2 || second.shape === "fraction") return valuesOf(words, 0, length);
  return first.value + (second.shape === "number" ? "-" : "") + second.value;
}
