const CLASSES = new Map([
  ["a", /\p{L}/u],
  ["n", /\d/],
  ["*", /[\p{L}\d]/u],
]);

/** In a mask `a` is a letter, `n` a digit and `*` either. Any other character, or one after `\`, is itself. */
export function compileMask(mask: string): (text: string) => boolean {
  const places = Array.from(mask.matchAll(/\\(.)|./gsu), ([symbol, escaped]) => {
    return escaped ?? CLASSES.get(symbol) ?? symbol;
  });
  return (text) => {
    const characters = [...text];
    if (characters.length !== places.length) return false;
    return characters.every((character, index) => {
      const place = places[index];
      return place instanceof RegExp ? place.test(character) : place === character;
    });
  };
}

/** The mask that a text fits, ready for a rule. */
export function maskOf(text: string): string {
  return text.replace(/[*\\]/g, "\\$&").replace(/\p{L}/gu, "a").replace(/\d/g, "n");
}
