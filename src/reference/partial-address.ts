import { doorKeyOf, splitHouseNumber } from "./door.js";
import { nameOf } from "./street-key.js";
import { inFull, isDirection, ORDINALS, wordsOf } from "./street-words.js";

/** One guess at where the street's name starts and ends among the words typed so far. */
export type NameQuery = { before: string; name: string; match: "whole" | "start"; rest: string[] };

export type PartialAddress = {
  number?: number;
  mark: string;
  /** The start of a unit: "" once its designator is typed. */
  unit?: string;
  /** Likeliest first. */
  names: NameQuery[];
};

/** The designators that cannot also be the start of a town or state, as FL and STE can. */
const UNIT_WORDS = new Set(["APT", "APARTMENT", "UNIT", "SUITE"]);
const MOST_WORDS = 12;
const LONGEST_TEXT = 200;
/** A house number is the first word if that has a digit and is no ordinal, as in "5th Ave". */
const HOUSE_NUMBER = /^(?!\d+(?:ST|ND|RD|TH)\b)[A-Z]?\d[^\s,]*(?: \d\/\d)?/;
const UNFINISHED_ORDINAL = /^(\d+)[SNRT]$/;

/** What the last word may become: itself with more letters, the word that it abbreviates, or an ordinal. */
function endingsOf(word: string): Set<string> {
  const ordinals = word.length > 2 ? ORDINALS.filter((ordinal) => ordinal.startsWith(word)) : [];
  return new Set([word.replace(UNFINISHED_ORDINAL, "$1"), inFull(word), ...ordinals.map(inFull)]);
}

function nameQueries(words: string[]): NameQuery[] {
  const full = words.map(inFull);
  const direction = isDirection(full[0] ?? "") ? full[0] : undefined;
  const queries: NameQuery[] = [];
  for (let end = words.length; end > 0; end -= 1) {
    for (const before of direction && end > 1 ? [direction, ""] : [""]) {
      const leading = full.slice(before ? 1 : 0, end - 1);
      const last = words[end - 1] ?? "";
      const match = end === words.length ? "start" : "whole";
      for (const ending of match === "start" ? endingsOf(last) : [inFull(last)]) {
        queries.push({ before, name: nameOf([...leading, ending]), match, rest: words.slice(end) });
      }
    }
  }
  const anyName: NameQuery = { before: direction ?? "", name: "", match: "start", rest: [] };
  return words.length === (direction ? 1 : 0) ? [...queries, anyName] : queries;
}

/** Reads the start of an address. The full parser is no use here: it expects the last word to be whole. */
export function readPartialAddress(text: string): PartialAddress {
  const upper = text.slice(0, LONGEST_TEXT).trim().toUpperCase();
  const [houseNumber = ""] = HOUSE_NUMBER.exec(upper) ?? [];
  const number = splitHouseNumber(houseNumber);
  const words = wordsOf(upper.slice(houseNumber.length).replaceAll("#", " UNIT ")).slice(0, MOST_WORDS);
  if (!number) return { mark: "", names: words.length > 0 ? nameQueries(words) : [] };

  const unitAt = words.findIndex((word, at) => at > 0 && UNIT_WORDS.has(word));
  const [designator, unitNumber] = unitAt > 0 ? words.splice(unitAt, 2) : [];
  const { mark, unit } = doorKeyOf(number, { unitNumber });
  return { number: number.whole, mark, unit: designator && unit, names: nameQueries(words) };
}
