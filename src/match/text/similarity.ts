import type { Span } from "./span.js";

export const same = (a: Span, b: Span) => a.length > 0 && a.equals(b);
export const both = (a: Span, b: Span) => a.length > 0 && b.length > 0;
export const differ = (a: Span, b: Span) => both(a, b) && !a.equals(b);
export const shorterLength = (a: Span, b: Span) => Math.min(a.length, b.length);

export function sharedPrefix(a: Span, b: Span): number {
  const most = shorterLength(a, b);
  let length = 0;
  while (length < most && a.at(length) === b.at(length)) length += 1;
  return length;
}

/** One starts with the whole of the other, which has at least `least` characters. */
export const startsAlike = (a: Span, b: Span, least: number) =>
  shorterLength(a, b) >= least && sharedPrefix(a, b) === shorterLength(a, b);

/** One ends with the whole of the other, which has at least `least` characters. */
export const endsAlike = (a: Span, b: Span, least: number) =>
  shorterLength(a, b) >= least && (a.holdsAt(b, a.length - b.length) || b.holdsAt(a, b.length - a.length));

/** One holds the whole of the other, which has at least `least` characters. */
export const nested = (a: Span, b: Span, least: number) =>
  shorterLength(a, b) >= least && (a.includes(b) || b.includes(a));

/** At least how many of one text's letters the other lacks. */
function lettersLacking(a: Span, b: Span): number {
  let count = 0;
  for (let bits = a.letters & ~b.letters; bits !== 0; bits &= bits - 1) count += 1;
  return count;
}

function restWithinEdits(a: Span, fromA: number, b: Span, fromB: number, edits: number): boolean {
  let i = fromA;
  let j = fromB;
  if (Math.abs(a.length - i - (b.length - j)) > edits) return false;
  while (i < a.length && j < b.length && a.at(i) === b.at(j)) {
    i += 1;
    j += 1;
  }
  if (i === a.length || j === b.length) return true;
  if (edits === 0) return false;
  const swapped = i + 1 < a.length && j + 1 < b.length && a.at(i) === b.at(j + 1) && a.at(i + 1) === b.at(j);
  return (
    (swapped && restWithinEdits(a, i + 2, b, j + 2, edits - 1)) ||
    restWithinEdits(a, i + 1, b, j + 1, edits - 1) ||
    restWithinEdits(a, i + 1, b, j, edits - 1) ||
    restWithinEdits(a, i, b, j + 1, edits - 1)
  );
}

/** Counts insertions, deletions, substitutions and swaps of neighbours. Meant for three edits at most. */
export function withinEdits(a: Span, b: Span, edits: number): boolean {
  if (!both(a, b) || Math.abs(a.length - b.length) > edits) return false;
  return lettersLacking(a, b) <= edits && lettersLacking(b, a) <= edits && restWithinEdits(a, 0, b, 0, edits);
}

const LEAST_LENGTH_FOR_ONE_SLIP = 4;
const LEAST_LENGTH_FOR_TWO_SLIPS = 8;

/** Equal but for as many slips of the finger as their length allows. */
export function alike(a: Span, b: Span): boolean {
  const length = Math.max(a.length, b.length);
  if (length < LEAST_LENGTH_FOR_ONE_SLIP) return same(a, b);
  return withinEdits(a, b, length < LEAST_LENGTH_FOR_TWO_SLIPS ? 1 : 2);
}

const letterCounts = new Int16Array(256);

/** Whether this share of the longer text's letters is in the other too, in any order. */
export function shareLetters(a: Span, b: Span, share: number): boolean {
  const needed = share * Math.max(a.length, b.length, 1);
  if (a.length - lettersLacking(a, b) < needed || b.length - lettersLacking(b, a) < needed) return false;
  let shared = 0;
  for (let i = 0; i < a.length; i += 1) letterCounts[a.at(i)] = (letterCounts[a.at(i)] ?? 0) + 1;
  for (let i = 0; i < b.length; i += 1) {
    const left = letterCounts[b.at(i)] ?? 0;
    if (left === 0) continue;
    letterCounts[b.at(i)] = left - 1;
    shared += 1;
  }
  for (let i = 0; i < a.length; i += 1) letterCounts[a.at(i)] = 0;
  return shared >= needed;
}
