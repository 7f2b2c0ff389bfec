import { at, Gap, type Word } from "../words/word.js";
import type { Propose } from "./span.js";

const SCORE = { opening: -3.5, word: -0.3, edge: 1, note: 4.5, premises: 2, article: 1, number: -2, noteNumber: 2 };

/** Whether a number here belongs to the words before it: Acct 1234, Customer # 55. */
function isReferenceNumber(words: readonly Word[], start: number, position: number): boolean {
  const keyword = at(words, position - 1).term.isNumberSign ? position - 2 : position - 1;
  const { term, value } = at(words, keyword);
  return keyword >= start && term.opensNote && !/^(?:ATT|C\/O)/.test(value);
}

/** Proposes the words from here as something other than the delivery address: a recipient, a building, a note. */
export function proposeRemarks(words: readonly Word[], start: number, propose: Propose): void {
  const first = at(words, start);
  let score = SCORE.opening;
  if (first.gap > Gap.space) score += SCORE.edge;
  if (first.term.opensNote) score += SCORE.note;
  if (first.value === "THE") score += SCORE.article;

  for (let position = start; position < words.length; position++) {
    const word = at(words, position);
    const next = at(words, position + 1);
    score += SCORE.word;
    if (word.hasDigit) score += isReferenceNumber(words, start, position) ? SCORE.noteNumber : SCORE.number;
    // "Acct" is never parted from its number, nor "Attn" from its name.
    const isCutShort = next.gap === Gap.space && (word.term.opensNote || word.value === "#");
    const ending = (next.gap > Gap.space ? SCORE.edge : 0) + (word.term.endsPremises ? SCORE.premises : 0);
    propose(
      position + 1,
      Math.min(score + ending, first.term.opensNote ? SCORE.note : -0.5) - (isCutShort ? SCORE.note : 0),
    );
    if (next.gap > Gap.dash) return;
  }
}
