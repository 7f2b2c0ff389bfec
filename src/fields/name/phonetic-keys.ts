import { doubleMetaphone } from "double-metaphone";
import nysiis from "talisman/phonetics/nysiis.js";
import soundex from "talisman/phonetics/soundex.js";

export type PhoneticKeys = { soundex: string; nysiis: string; doubleMetaphone: [string, string] };

const LONGEST_WORD = 100;

/** How a word sounds in English, by three common codes. They are empty for a word with no Latin letters. */
export function phoneticKeysOf(word: string): PhoneticKeys {
  const letters = word
    .slice(0, LONGEST_WORD)
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^A-Z]/g, "");
  if (letters === "") return { soundex: "", nysiis: "", doubleMetaphone: ["", ""] };
  return { soundex: soundex(letters), nysiis: nysiis(letters), doubleMetaphone: doubleMetaphone(letters) };
}
