import { inFull, wordsOf } from "./street-words.js";

/** Where a street is, as far as its file says. An unknown part is "". */
export type PlaceParts = { city: string; region: string; postalCode: string; county: string };

const TOWN_WORDS = new Map([
  ["TWP", "TOWNSHIP"],
  ["TWNSHP", "TOWNSHIP"],
  ["BORO", ""],
  ["BOROUGH", ""],
]);
const KIND_OF_TOWN = /^(?:CITY|TOWN|VILLAGE|BOROUGH) OF /i;
export const ZIP_LENGTH = 5;

/** One spelling for a town: "Lewis Twp" is "LEWIS TOWNSHIP", and "City of St. Albans" is "SAINT ALBANS". */
export function townKey(city: string): string {
  let key = "";
  for (const word of wordsOf(city.replace(KIND_OF_TOWN, ""))) key += TOWN_WORDS.get(word) ?? inFull(word);
  return key;
}

/** A postal code as it divides an area: a ZIP+4 counts as its ZIP code. */
export function codeKey(postalCode: string, country: string): string {
  return country === "US" ? postalCode.slice(0, ZIP_LENGTH) : wordsOf(postalCode).join("");
}
