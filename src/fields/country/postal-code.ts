import { postalFactsOf } from "./postal-facts.js";

const SEPARATORS = /[\s\-–]+/g;

/** `compact` with the separators of `example`, if it has as many characters. */
function spacedLike(example: string, compact: string): string | undefined {
  let spaced = "";
  let used = 0;
  for (const character of example) {
    spaced += character === " " || character === "-" ? character : (compact[used++] ?? "");
  }
  return used === compact.length ? spaced : undefined;
}

/** An upper-case postal code as its country writes it, or `undefined` if it does not fit that country's format. */
export function formatPostalCode(code: string, country: string): string | undefined {
  const { codePattern, exampleCodes } = postalFactsOf(country);
  if (!codePattern) return code;
  const compact = code.replace(SEPARATORS, "");
  for (const example of exampleCodes) {
    const spaced = spacedLike(example, compact);
    if (spaced && codePattern.test(spaced)) return spaced;
  }
  if (codePattern.test(code)) return code;

  // Europeans still put the country in front: D-10117, CH-8001.
  const bare = /^[A-Z]{1,3}-(\d[\d -]*)$/.exec(code)?.[1];
  return bare && country !== "US" && codePattern.test(bare) ? code : undefined;
}

/** The regions that use postal codes starting like this one. Empty where that is not known. */
export function regionsOfPostalCode(code: string, country: string): string[] {
  const regions: string[] = [];
  for (const { code: region, postalPrefix } of postalFactsOf(country).subdivisions) {
    if (postalPrefix?.test(code)) regions.push(region);
  }
  return regions;
}
