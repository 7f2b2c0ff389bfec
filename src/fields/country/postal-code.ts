import { postalFactsOf } from "./postal-facts.js";

const SEPARATORS = /[\s\-–]+/g;

/** An upper-case postal code as its country writes it, or `undefined` if it does not fit that country's format. */
export function formatPostalCode(code: string, country: string): string | undefined {
  const { codePattern, codeShapes } = postalFactsOf(country);
  if (!codePattern) return code;
  const compact = code.replace(SEPARATORS, "");
  for (const { length, separator, separatorAt } of codeShapes) {
    if (length !== compact.length) continue;
    // Digits grouped in another way (4540-21234) may be another number.
    if (code !== compact && /^\d+$/.test(compact) && code.search(SEPARATORS) !== separatorAt) continue;
    const spaced = separator ? compact.slice(0, separatorAt) + separator + compact.slice(separatorAt) : compact;
    if (codePattern.test(spaced)) return spaced;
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
