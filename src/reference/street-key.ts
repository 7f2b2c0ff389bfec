import { inFull, isDirection, isStreetType, type StreetParts, streetText, wordsOf } from "./street-words.js";

/** A street for comparing: every word in full, the name without spaces, and "" for a part that it lacks. */
export type StreetKey = { before: string; name: string; type: string; after: string };

const LETTERS = 26;
const LETTER_BITS = (1 << LETTERS) - 1;
const LONGEST_OUTLINED = 31;
const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** The words of a street, whichever parts a parser put them in. */
export function streetWords(street: StreetParts): string[] {
  return wordsOf(streetText(street)).map(inFull);
}

export function nameOf(words: readonly string[]): string {
  return words[0] === "STREET" ? `SAINT${words.slice(1).join("")}` : words.join("");
}

/**
 * Every way to take directions and a type off a street's name, the barest name first. A listed street is filed under
 * that one; a typed one is looked up under all, since "Spruce Run" may be short for Spruce Run Road.
 */
export function keysOf(words: readonly string[], isType = isStreetType): StreetKey[] {
  const keys: StreetKey[] = [];
  const ends = (rest: readonly string[], at: number, holds: (word: string) => boolean) => {
    const word = rest.at(at) ?? "";
    return rest.length > 1 && holds(word) ? [word, ""] : [""];
  };
  for (const after of ends(words, -1, isDirection)) {
    const withType = after ? words.slice(0, -1) : words;
    for (const type of ends(withType, -1, isType)) {
      const withBefore = type ? withType.slice(0, -1) : withType;
      for (const before of ends(withBefore, 0, isDirection)) {
        keys.push({ before, name: nameOf(before ? withBefore.slice(1) : withBefore), type, after });
      }
    }
  }
  return keys;
}

export function keyOf(street: StreetParts): StreetKey {
  return keysOf(streetWords(street))[0] ?? { before: "", name: "", type: "", after: "" };
}

export function hashOf(name: string): number {
  let hash = FNV_OFFSET;
  for (let at = 0; at < name.length; at += 1) hash = Math.imul(hash ^ name.charCodeAt(at), FNV_PRIME);
  return hash;
}

/** A name's length and the letters in it as one number, which rules out most misspellings without reading the name. */
export function outlineOf(name: string): number {
  let outline = Math.min(name.length, LONGEST_OUTLINED) << LETTERS;
  for (let at = 0; at < name.length; at += 1) outline |= 1 << (name.charCodeAt(at) % LETTERS);
  return outline;
}

function hasAtMostBits(bits: number, most: number): boolean {
  let rest = bits & LETTER_BITS;
  for (let cleared = 0; cleared < most; cleared += 1) rest &= rest - 1;
  return rest === 0;
}

export function mayBeWithinEdits(a: number, b: number, edits: number): boolean {
  const lengthsDiffer = Math.abs((a >> LETTERS) - (b >> LETTERS));
  return lengthsDiffer <= edits && hasAtMostBits(a & ~b, edits) && hasAtMostBits(b & ~a, edits);
}
