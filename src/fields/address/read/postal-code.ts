import { formatPostalCode } from "../../country/postal-code.js";
import { postalFactsOf } from "../../country/postal-facts.js";
import { regionsOf } from "../../country/region.js";
import { townNamed, townOfZip } from "../places/zip-directory.js";
import { at, Gap, valuesOf, type Word } from "../words/word.js";
import { regionsEnding } from "./last-line.js";

export type Range = { start: number; end: number };

export const ZIP = /^\d{5}(?:-?\d{4})?$/;
const MISTYPED_ZIP = /^\d{3,10}(?:-\d{1,5})?$/;

/** Whether the word before a number claims it: Box 12345, Suite 2000, Highway 1604. */
export function isClaimed(words: readonly Word[], position: number): boolean {
  const { term, value } = at(words, position - 1);
  if (at(words, position).gap > Gap.dash) return false;
  // Banks number their lockboxes as departments: Dept CH 10320.
  if (value.length === 2 && at(words, position - 2).term.unitType === "DEPT" && !regionsOf("US").has(value))
    return true;
  // FL, MS and SC before five digits are states.
  if (value.length === 2 && term.unitType && ZIP.test(at(words, position).value)) return value === "RM";
  return Boolean(term.unitType || term.isBox || term.isNumberSign || term.route || term.opensNote || value === "CODE");
}

function followsRegion(words: readonly Word[], position: number, system: string): boolean {
  const region = regionsEnding(words.slice(0, position), system).at(-1);
  // In "12 W Ohio, 1506" the state is the street.
  const nameAt = at(words, 1).term.direction ? 2 : 1;
  if (!region || (region.start <= nameAt && at(words, 0).hasDigit)) return false;
  const { term, gap, value } = at(words, region.start);
  if (gap > Gap.space && value !== "FL") return true;
  const followsItsTown = region.start > 2 && townNamed(at(words, region.start - 1).key, region.code) !== undefined;
  if (followsItsTown && townOfZip(at(words, position).value.padStart(5, "0"))?.region === region.code) return true;
  // "Oak Ct 1204" and "Main St Fl 1200" end in units.
  if (!term.suffix && !term.unitType && !term.direction) return true;
  const before = at(words, region.start - 1);
  if (before.term.isCommonSuffix || before.hasDigit || before.term.direction) return false;
  return gap > Gap.space || words.slice(0, region.start - 1).some((word) => word.term.isCommonSuffix);
}

/** Whether a number ends a line that has only a town's name before it: ", Hobart 7000". */
function followsTown(words: readonly Word[], position: number): boolean {
  for (let before = position - 1; before > 0; before--) {
    const { shape, term, gap } = at(words, before);
    if (shape !== "word" || term.isCommonSuffix || term.unitType || term.endsPremises) return false;
    if (gap > Gap.dash) return gap === Gap.comma;
  }
  return false;
}

function numericCodeEnding(words: readonly Word[], system: string, isInField: boolean): Range | undefined {
  const end = words.length;
  const last = at(words, end - 1);
  if (!last.hasDigit || (end === 1 && last.field === "address")) return undefined;
  const isSplitZip = last.value.length === 4 && last.gap <= Gap.dash && /^\d{5}$/.test(at(words, end - 2).value);
  const start = isSplitZip && last.shape === "number" ? end - 2 : end - 1;
  if (isClaimed(words, start)) return undefined;
  const { value } = at(words, start);
  if (system === "US" && ZIP.test(value)) return { start, end };
  if (!MISTYPED_ZIP.test(value)) return undefined;
  const isFourDigits =
    value.length === 4 && !isInField && (followsTown(words, start) || (system !== "US" && start > 2));
  const lostItsZero =
    system === "US" && value.length === 4 && start > 3 && townOfZip(`0${value}`)?.key === at(words, start - 1).key;
  return isFourDigits || lostItsZero || followsRegion(words, start, system) ? { start, end } : undefined;
}

/** A postal code of letters and digits, which is unmistakable wherever it stands. */
export function letteredCodeIn(words: readonly Word[], system: string): Range | undefined {
  for (let end = words.length; end > 0; end--) {
    const last = at(words, end - 1);
    if (!last.hasDigit || last.shape === "number" || at(words, end).term.unitType === "FL") continue;
    const start = last.value.length > 3 ? end - 1 : end - 2;
    if (at(words, start).shape !== "code" || isClaimed(words, start)) continue;
    if (formatPostalCode(valuesOf(words, start, end), system)) return { start, end };
  }
  return undefined;
}

/** The postal code among the words of an address, even a mistyped one. `isInField` says that its own field has one. */
export function postalCodeIn(words: readonly Word[], system: string, isInField: boolean): Range | undefined {
  return system === "CA" || system === "GB"
    ? letteredCodeIn(words, system)
    : numericCodeEnding(words, system, isInField);
}

/** The postal code in the lines of an address that is otherwise left whole. It is never looked for beside the street. */
export function foreignCodeIn(words: readonly Word[], country: string): Range | undefined {
  if (!postalFactsOf(country).codePattern) return undefined;
  const afterStreet = words.findIndex((word, position) => position > 0 && word.gap > Gap.dash);
  for (let start = words.length - 1; afterStreet > 0 && start >= afterStreet; start--) {
    for (const end of [start + 2, start + 1]) {
      const fits = end <= words.length && at(words, start).hasDigit && !isClaimed(words, start);
      if (fits && formatPostalCode(valuesOf(words, start, end), country)) return { start, end };
    }
  }
  return undefined;
}
