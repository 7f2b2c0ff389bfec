const pairs = (table: string) => table.split(" ").map((pair) => [pair.charAt(0), pair.slice(1)] as const);

/** Letters that Unicode decomposition leaves alone, in their usual Latin spelling. */
const LATIN_SPELLING = new Map([
  ...pairs("ßss æae œoe øo đd ðd þth łl ıi ħh"),
  ...pairs(
    "аa бb вv гg ґg дd еe єe жzh зz иi іi кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щshch ъ ыy ь эe юyu яya",
  ),
  ...pairs("αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo"),
]);

const MOST_CHARACTERS = 1000;
const PLAIN = /^[a-z0-9]*$/;
const BEYOND_ASCII = /[^ -~]/gu;
const LETTER = /[\p{L}\p{N}]/u;
const SILENT = /[\p{M}’ʼ´]/u;
const SEPARATORS = /[^a-z0-9\x80-\xff]+/g;

function foldCharacter(character: string): string {
  const spelling = LATIN_SPELLING.get(character);
  if (spelling !== undefined) return spelling;
  if (SILENT.test(character)) return "";
  if (!LETTER.test(character)) return " ";
  // Other scripts take three high bytes a letter, so that one changed letter is rarely read as a slip of the finger.
  const scrambled = Math.imul(character.codePointAt(0) ?? 0, 0x9e3779b1);
  return String.fromCharCode(
    0x80 | (scrambled & 0x7f),
    0x80 | ((scrambled >>> 7) & 0x7f),
    0x80 | ((scrambled >>> 14) & 0x7f),
  );
}

/** Lower case without accents, one byte a character, with its punctuation. */
export function foldLetters(text: string): string {
  const lower = text.slice(0, MOST_CHARACTERS).toLowerCase();
  if (lower.search(BEYOND_ASCII) < 0) return lower;
  return lower.normalize("NFKD").toLowerCase().replace(BEYOND_ASCII, foldCharacter).slice(0, MOST_CHARACTERS);
}

/** Folded words with single spaces between. An apostrophe splits nothing. */
export function foldWords(text: string | undefined): string {
  if (!text) return "";
  const folded = foldLetters(text);
  return PLAIN.test(folded) ? folded : folded.replaceAll("'", "").replace(SEPARATORS, " ").trim();
}

/** Folded letters and digits only. */
export function foldCompact(text: string | undefined): string {
  if (!text) return "";
  const folded = foldLetters(text);
  return PLAIN.test(folded) ? folded : folded.replace(SEPARATORS, "");
}
