import { regionsOf } from "../../country/region.js";
import { at, type Word } from "../words/word.js";

const isTripleLetter = (value: string) => value.length === 3 && value[0] === value[1] && value[1] === value[2];

/** Whether this is the second letter of a state's route typed apart: N C 42, S C 9. */
export function isSpacedCarolina(words: readonly Word[], position: number): boolean {
  const isBeforeNumber = at(words, position).value === "C" && at(words, position + 1).shape === "number";
  return isBeforeNumber && /^[NS]$/.test(at(words, position - 1).value);
}

/** Whether the word at `position` is one that a route's number or letter follows. */
function isRouteWord(words: readonly Word[], start: number, position: number): boolean {
  const { term, value, shape } = at(words, position);
  if (term.route || isSpacedCarolina(words, position)) return true;
  const isFirst = position === start || (position === start + 1 && at(words, start).term.direction !== undefined);
  const isOwned = position > start && at(words, position - 1).term.routeOwner !== undefined;
  if (shape === "letter" && !term.direction && position === start) return at(words, position + 1).hasDigit;
  // No one owns an avenue: Forest Ave 3 is a street and a unit.
  if (term.weakRoute) return (isOwned && term.weakRoute !== "AVENUE") || (isFirst && !term.direction);
  // NH 16 and Oregon 22 are state routes; W Washington 506 is a unit.
  const number = at(words, position + 1);
  const mayBeState = isFirst && (position === start || value.length === 2) && !term.direction && !term.suffix;
  return mayBeState && number.hasDigit && number.value.length <= 3 && regionsOf("US").has(value);
}

/** Where a route's number would be: before any branch, as in Hwy 12 Bypass and Hwy 12 N Bypass. */
function routeNumberAt(words: readonly Word[], start: number, end: number): number {
  if (end - start <= 2 || !at(words, end - 1).term.isRouteBranch) return end - 1;
  return at(words, end - 2).term.direction && at(words, end - 3).hasDigit && end - start > 3 ? end - 3 : end - 2;
}

/** Whether the words end in a numbered or lettered route: County Road 12, Avenue K, US 41 Business, I-35. */
export function endsInRoute(words: readonly Word[], start: number, end: number): boolean {
  const last = routeNumberAt(words, start, end);
  const id = at(words, last);
  if (id.shape === "code" && /^(?:I|US|SR|CR|FM|[A-Z]{1,2}(?=-))-?\d+[A-Z]?$/.test(id.value)) return last - start <= 1;
  if (id.shape === "ordinal" || (!id.hasDigit && id.value.length > 2 && !isTripleLetter(id.value))) return false;

  // Routes that share a road, and those laid between two others: Hwy 6 & 50, County Road 12 1/2.
  if (id.shape === "fraction") return at(words, last - 1).shape === "number" && endsInRoute(words, start, last);
  if (at(words, last - 1).term.isJoiner) return id.hasDigit && last - start > 2 && endsInRoute(words, start, last - 1);

  const keyword = at(words, last - 1).term.isNumberSign ? last - 2 : last - 1;
  if (keyword < start || !isRouteWord(words, start, keyword)) return false;
  if (id.hasDigit) return true;

  // A letter after "Dixie Highway" is a direction, and after "North Avenue" too.
  const { route, weakRoute } = at(words, keyword).term;
  if ((!route && !weakRoute) || at(words, keyword).shape === "letter" || id.term.isNumberSign || id.term.isCommonSuffix)
    return false;
  const owner = keyword > start ? at(words, keyword - 1).term.routeOwner : undefined;
  const isOwned = (owner === "COUNTY" || owner === "STATE") && at(words, start).value !== "OLD";
  if (id.term.direction) return id.shape === "letter" && (keyword === start || isOwned);
  return id.shape === "letter" || id.value[0] === id.value[1] || (isOwned && !id.term.suffix);
}
