import type { Kind } from "./kind-of.js";
import { Role } from "./lexicon/roles.js";
import type { ParsedName } from "./parsed-name.js";
import { can, isDetachedParticle, type Word } from "./words.js";

const COMMA = /[,;，]/g;
const ENCLOSING = /^['‘]{1,2}|[()[\]（）"“”„«»]|['’]{1,2}$/g;

/** The display values of labelled words. Those of a couple are its first member's, with the shared family name. */
export function partsOf(kind: Kind, words: Word[]): ParsedName {
  const parsed: ParsedName = { kind, tokens: words.map(({ text, label }) => ({ text, label })) };
  let isSecondMember = false;
  let hasOwnFamily = false;
  for (const word of kind === "person" ? inSpokenOrder(words) : words) {
    const { label } = word;
    if (label === "other" && kind === "household" && can(word, Role.conjunction)) {
      isSecondMember = true;
      hasOwnFamily = parsed.family !== undefined;
    }
    if (label === "other" || label === "organization") continue;
    if (isSecondMember && (label !== "family" || hasOwnFamily)) continue;
    const value = bare(word);
    if (value !== "") parsed[label] = parsed[label] === undefined ? value : `${parsed[label]} ${value}`;
  }
  return parsed;
}

function inSpokenOrder(words: Word[]): Word[] {
  if (!words.some(({ comma }) => comma)) return words;
  const particles = words.filter((_, at) => isDetachedParticle(words, at));
  return particles.length === 0 ? words : [...new Set([...particles, ...words])];
}

function bare({ output, comma, enclosed }: Word): string {
  const text = comma ? output.replace(COMMA, "") : output;
  return enclosed ? text.replace(ENCLOSING, "") : text;
}
