import { adjoining, at, Gap, type Word } from "../words/word.js";
import type { Propose } from "./span.js";

const SCORE = { box: 6, prefix: 0.5 };
const MOST_PREFIXES = 3;

/** Whether a box's number may follow this word. Some words say so only after another: P O B, Caller Service. */
function namesBox(word: Word, before: Word): boolean {
  if (word.term.isBox) return true;
  if (word.value === "SERVICE") return before.value === "CALLER";
  return (word.value === "B" || word.value === "BO") && (before.value === "O" || before.value === "PO");
}

/** Proposes a post office box that starts here: P.O. Box 12, Lock Box #4, Drawer B. */
export function proposeBoxes(words: readonly Word[], start: number, propose: Propose): void {
  const { term } = at(words, start);
  if (!term.isBox && !term.isBoxPrefix) return;
  for (let position = start; position <= start + MOST_PREFIXES; position++) {
    const word = position === start ? at(words, start) : adjoining(words, position);
    if (namesBox(word, at(words, position - 1))) {
      const numberAt = position + (adjoining(words, position + 1).term.isNumberSign ? 2 : 1);
      const number = at(words, numberAt);
      const isLettered = number.key.length > 0 && number.key.length <= 2 && !number.term.isBox && word.value !== "PO";
      const fits = number.gap <= Gap.dash && (number.hasDigit || (isLettered && !number.term.isCommonSuffix));
      if (fits) propose(numberAt + 1, SCORE.box + (position - start) * SCORE.prefix);
    }
    if (!word.term.isBoxPrefix) return;
  }
}

export function opensBox(words: readonly Word[], start: number): boolean {
  let isFound = false;
  proposeBoxes(words, start, () => {
    isFound = true;
  });
  return isFound;
}
