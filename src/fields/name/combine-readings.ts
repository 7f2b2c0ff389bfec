import type { ParsedName } from "./parsed-name.js";
import type { Word } from "./words.js";

export type Reading = { parsed: ParsedName; words: Word[] };

const OPTIONAL_PARTS = ["title", "suffix", "nickname"] as const;

/** One name from a whole name and split fields. The fields say which word is which, so they lead when complete. */
export function combineReadings(whole: Reading, split: Reading): { parsed: ParsedName; disagree: boolean } {
  const tokens = whole.parsed.tokens.concat(split.parsed.tokens);
  const wholeKeys = new Set(whole.words.map(({ key }) => key));
  const splitNames = split.words.filter(({ label }) => label === "given" || label === "family");
  const shared = splitNames.filter(({ key }) => wholeKeys.has(key)).length;
  const isSameName = shared === splitNames.length;

  if (split.parsed.given === undefined || split.parsed.family === undefined) {
    return { parsed: { ...fromPartial(whole.parsed, split.parsed, isSameName), tokens }, disagree: false };
  }
  // "Ann" and "Hale" beside "Ann & Tom Hale" or "Ann Hale Ltd" name the person to deal with.
  if (whole.parsed.kind !== "person") return { parsed: { ...split.parsed, tokens }, disagree: false };
  if (!isSameName) return { parsed: { ...split.parsed, tokens }, disagree: shared === 0 };

  const parsed = { ...split.parsed, tokens };
  for (const part of OPTIONAL_PARTS) if (whole.parsed[part]) parsed[part] ??= whole.parsed[part];
  const splitKeys = new Set(split.words.map(({ key }) => key));
  const hasOwnMiddle = whole.words.every(({ key, label }) => label !== "middle" || !splitKeys.has(key));
  if (whole.parsed.middle && hasOwnMiddle) parsed.middle ??= whole.parsed.middle;
  return { parsed, disagree: false };
}

function fromPartial(whole: ParsedName, split: ParsedName, isSameName: boolean): ParsedName {
  const saysMore = whole.tokens.length > split.tokens.length;
  if (whole.kind === "organization") return isSameName && saysMore ? whole : split;
  // A lone word is taken for a given name, until a last-name field says otherwise.
  if (whole.family === undefined && whole.given === split.family) return split;
  return { ...split, ...whole };
}
