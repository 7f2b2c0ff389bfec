/** The words of a list written as running text. */
export function wordList(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Words by their upper-case form, for lists that also record how each is written. */
export function spellingsOf(words: string[]): Map<string, string> {
  return new Map(words.map((word) => [word.toUpperCase(), word]));
}
