import { NICKNAMES } from "../places/nicknames.js";
import { regionsServedBy } from "../places/postal-regions.js";
import { townKeyOf, townNamed } from "../places/zip-directory.js";
import { UNKNOWN_TERM } from "../words/lexicon.js";
import { at, keyOf, type Word } from "../words/word.js";
import { LONGEST_PLACE, regionsEnding } from "./last-line.js";
import { isClaimed, ZIP } from "./postal-code.js";

/** A US address's words with its last line in the usual order, and whatever was typed after that line. */
export type Ordered = { words: Word[]; trailing: Word[] };

/** "CA Fresno 93721": the ZIP code's own state, before a town in it. */
function withStateAfterCity(words: Word[], zipAt: number, states: string[]): Word[] {
  for (let position = zipAt - 2; position >= Math.max(0, zipAt - LONGEST_PLACE); position--) {
    const state = at(words, position);
    const before = at(words, position - 1);
    const mayBeFloor = state.term.unitType && (before.shape === "ordinal" || before.term.isFloorName);
    if (!states.includes(state.key) || state.term.suffix || state.term.direction || mayBeFloor) continue;
    const isOwnName = townNamed(townKeyOf(words, position, zipAt), state.key);
    if (isOwnName || !townNamed(townKeyOf(words, position + 1, zipAt), state.key)) continue;
    return words.toSpliced(zipAt, 0, state).toSpliced(position, 1);
  }
  return words;
}

/** Forms that append their own fields to a whole address repeat its end: "Dayton OH 45402 OH 45402", "OH OH 45402". */
function withoutEcho(words: Word[]): Word[] {
  const end = words.length;
  const last = at(words, end - 1);
  if (!last.hasDigit || !ZIP.test(last.value)) return words;
  for (let length = 1; length <= LONGEST_PLACE && 2 * length < end; length++) {
    const echo = end - length;
    if (at(words, echo - 1).key !== last.key || isClaimed(words, echo - 1)) continue;
    if (keyOf(words, echo - length, echo) === keyOf(words, echo)) return words.slice(0, echo);
  }
  const { key, term } = at(words, end - 2);
  if (key !== at(words, end - 3).key || term !== UNKNOWN_TERM || NICKNAMES.has(key)) return words;
  return regionsServedBy(last.value, "US").includes(key) ? words.toSpliced(end - 2, 1) : words;
}

/** Finds a last line that is out of order or out of place, by a ZIP code that stands beside its own state. */
export function inUsualOrder(typed: Word[]): Ordered {
  const words = withoutEcho(typed);
  const zipAt = words.findLastIndex((word, position) => position > 0 && word.hasDigit && ZIP.test(word.value));
  if (zipAt < 0) return { words, trailing: [] };
  const zip = at(words, zipAt);
  const states = regionsServedBy(zip.value, "US");
  const after = words.slice(zipAt + 1);
  const endsInState = (run: Word[]) => regionsEnding(run, "US").find((region) => states.includes(region.code));

  if (states.includes(at(words, zipAt - 1).key) || endsInState(words.slice(0, zipAt))) {
    const isZip4 = after.length === 1 && /^\d{4}$/.test(at(after, 0).value);
    return after.length === 0 || isZip4
      ? { words, trailing: [] }
      : { words: words.slice(0, zipAt + 1), trailing: after };
  }
  if (after.length === 0) return { words: withStateAfterCity(words, zipAt, states), trailing: [] };
  const isStateLast = endsInState(after)?.start === 0;
  return { words: isStateLast ? [...words.slice(0, zipAt), ...after, zip] : words, trailing: [] };
}
