/** Reads groups of words, divided by commas or lines. */
export function groups(table: string): string[][] {
  return table
    .trim()
    .split(/\s*[,\n]\s*/)
    .map((group) => group.split(/ +/));
}

/** Reads groups of `STANDARD VARIANT VARIANT` into the standard form of each word. */
export function forms(table: string): ReadonlyMap<string, string> {
  return new Map(groups(table).flatMap((group) => group.map((word) => [word, group[0] ?? word] as const)));
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

const KEYBOARD = "QWERTYUIOP ASDFGHJKL ZXCVBNM";

/** The word with one letter after the first doubled, or replaced by a key beside it. */
export function misstrokesOf(word: string): string[] {
  return [...word].flatMap((letter, at) => {
    const key = KEYBOARD.indexOf(letter);
    const strokes = at === 0 ? [] : [letter + letter, KEYBOARD.charAt(key - 1), KEYBOARD.charAt(key + 1)];
    return strokes.filter((stroke) => stroke.trim()).map((stroke) => word.slice(0, at) + stroke + word.slice(at + 1));
  });
}

/** Those, and the word with one letter left out or two swapped, keeping its first letter. */
export function slipsOf(word: string): string[] {
  const slips = [...word].flatMap((letter, at) => [
    word.slice(0, at) + word.slice(at + 1),
    word.slice(0, at) + word.charAt(at + 1) + letter + word.slice(at + 2),
  ]);
  return [...slips.filter((slip) => slip[0] === word[0]), ...misstrokesOf(word)];
}
