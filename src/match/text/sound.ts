import { doubleMetaphone } from "double-metaphone";
import { hashText } from "./span.js";

const MOST_REMEMBERED = 50_000;
const remembered = new Map<string, string>();

/** Three bytes that stand for a folded word's Double Metaphone code, or for the word itself where it has no code. */
export function soundOf(word: string): string {
  if (word === "") return "";
  let sound = remembered.get(word);
  if (sound === undefined) {
    const isLatin = !/[\x80-\xff]/.test(word);
    const hash = hashText((isLatin && doubleMetaphone(word)[0]) || word);
    sound = String.fromCharCode(hash & 0xff, (hash >>> 8) & 0xff, (hash >>> 16) & 0xff);
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(word, sound);
  }
  return sound;
}
