import { BUILDING_TYPES } from "../words/street-words.js";
import { at, Gap, type Word } from "../words/word.js";
import type { Propose } from "./span.js";

const SCORE = {
  opening: -3.5,
  word: -0.3,
  edge: 1,
  note: 4.5,
  premises: 2,
  article: 1,
  number: -2,
  leadingNumber: -1,
  noteNumber: 2,
  afterNumber: -1,
  streetType: -2.5,
  buildingType: -0.5,
  unfinished: -3,

  best: -0.5,
};

/** Whether a number here belongs to the words before it: Acct 1234, Customer # 55, Tower 2. */
function isReferenceNumber(words: readonly Word[], start: number, position: number): boolean {
  const keyword = at(words, position - 1).term.isNumberSign ? position - 2 : position - 1;
  const { term, value } = at(words, keyword);
  return keyword >= start && (term.isNumbered || (term.opensNote && !/^(?:ATT|C\/O)/.test(value)));
}

function scoreWord(words: readonly Word[], start: number, position: number): number {
  const word = at(words, position);
  const first = at(words, start);
  if (word.term.isCommonSuffix && (first.gap === Gap.space || first.hasDigit)) {
    const isNumbered = first.hasDigit || at(words, start - 1).hasDigit;
    const mayNameBuilding = position > start && !isNumbered && BUILDING_TYPES.has(word.term.suffix ?? "");
    return mayNameBuilding ? SCORE.buildingType : SCORE.streetType;
  }
  if (position === start && word.value.length === 2 && word.term.direction) return SCORE.streetType;
  if (word.shape === "letter" && position > start && at(words, position - 1).term.isNumbered) return SCORE.noteNumber;
  if (!word.hasDigit) return SCORE.word;
  if (position === start) return at(words, start + 1).term.direction ? SCORE.streetType : SCORE.leadingNumber;
  return isReferenceNumber(words, start, position) ? SCORE.noteNumber : SCORE.number;
}

/** Proposes the words from here as something other than the delivery address: a recipient, a building, a note. */
export function proposeRemarks(words: readonly Word[], start: number, propose: Propose): void {
  const first = at(words, start);
  const ceiling = first.term.opensNote ? SCORE.note : SCORE.best;
  let score = SCORE.opening;
  if (first.gap > Gap.space) score += SCORE.edge;
  else if (at(words, start - 1).shape === "number") score += SCORE.afterNumber;
  if (first.term.opensNote) score += SCORE.note;
  if (first.value === "THE") score += SCORE.article;

  for (let position = start; position < words.length; position++) {
    const { term, value } = at(words, position);
    const { gap } = at(words, position + 1);
    score += scoreWord(words, start, position);
    const cut = term.isConnective ? SCORE.unfinished : 0;
    const ending = (gap > Gap.space ? SCORE.edge : cut) + (term.endsPremises ? SCORE.premises : 0);
    // "Acct" and "Suite" are not parted from their numbers, nor "Attn" from its name.
    const isDesignator = position === start && term.unitType && at(words, position + 1).hasDigit;
    const isCutShort = gap === Gap.space && (term.opensNote || value === "#" || isDesignator);
    propose(position + 1, Math.min(score + ending, ceiling) - (isCutShort ? SCORE.note : 0));
    if (gap > Gap.dash) return;
  }
}
