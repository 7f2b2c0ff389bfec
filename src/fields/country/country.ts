import { createRequire } from "node:module";
import type { LocaleData } from "i18n-iso-countries";
import countries from "i18n-iso-countries/index.js";
import { namesTable, placeKey, valueOfMisspelt } from "./place-name.js";

const require = createRequire(import.meta.url);

const SYNONYMS = `
US America/US of A/United States of America/Estados Unidos de America/EEUU/The States
GB UK/Britain/Great Britain/England/Scotland/Wales/Northern Ireland
NL Holland/The Netherlands, CZ Czech Republic, KR Korea/South Korea, KP North Korea, RU Russia, AE UAE/Emirates
CI Ivory Coast, MM Burma, SZ Swaziland, TR Turkey, IE Eire/Republic of Ireland, CN PRC/China, VN Viet Nam
CD DRC/DR Congo, CV Cabo Verde, TL East Timor, VA Vatican/Vatican City, MK Macedonia, SA KSA, NZ Aotearoa, HK Hong Kong
LA Laos, SY Syria, BN Brunei, MD Moldova, MO Macau, PS Palestine, FM Micronesia, TW Taiwan`;

/** Countries are also typed in their own language or a neighbour's. */
const OTHER_LANGUAGES = [
  "es",
  "fr",
  "de",
  "it",
  "pt",
  "nl",
  "sv",
  "da",
  "nb",
  "fi",
  "pl",
  "cs",
  "tr",
  "ru",
  "ja",
  "zh",
];

function namesIn(language: string): [key: string, code: string][] {
  const locale: LocaleData = require(`i18n-iso-countries/langs/${language}.json`);
  return Object.entries(locale.countries).flatMap(([code, names]) =>
    [names].flat().map((name): [string, string] => [placeKey(name), code]),
  );
}

const displayNames = new Intl.DisplayNames("en", { type: "region" });
const PLAIN_NAMES = new Map([
  ["HK", "Hong Kong"],
  ["MO", "Macao"],
  ["MM", "Myanmar"],
  ["CD", "Democratic Republic of the Congo"],
  // "Congo" is the ISO name of one and is said of both, so it is never rewritten as either.
  ["CG", "Congo"],
]);

const nameByCode = new Map<string, string>();
const codeByCode = new Map<string, string>();
for (const [alpha2, alpha3] of Object.entries(countries.getAlpha2Codes())) {
  nameByCode.set(alpha2, PLAIN_NAMES.get(alpha2) ?? displayNames.of(alpha2) ?? alpha2);
  codeByCode.set(alpha2, alpha2).set(alpha3, alpha2);
}

const codeByEnglishName = new Map([...namesIn("en"), ...namesTable(SYNONYMS)]);
for (const [code, name] of nameByCode) codeByEnglishName.set(placeKey(name), code);

let codeByForeignName: Map<string, string> | undefined;

/** The country that a look-up key names in English. Codes do not count. */
export function countryNamed(key: string): string | undefined {
  return codeByEnglishName.get(key);
}

/** The country that a look-up key names in one of the other languages. */
export function countryNamedAbroad(key: string): string | undefined {
  codeByForeignName ??= new Map(OTHER_LANGUAGES.flatMap(namesIn));
  return codeByForeignName.get(key);
}

/** The alpha-2 code for an ISO 3166-1 alpha-2 or alpha-3 code in upper case. */
export function countryCoded(key: string): string | undefined {
  return codeByCode.get(key);
}

/** The ISO 3166-1 alpha-2 code for a country's code, name, synonym or unmistakable misspelling. */
export function countryCodeOf(text: string): string | undefined {
  const key = placeKey(text);
  const known = countryCoded(key) ?? countryNamed(key) ?? countryNamed(key.replace(/^THE/, ""));
  return known ?? countryNamedAbroad(key) ?? valueOfMisspelt(key, codeByEnglishName);
}

/** A country's usual English name. */
export function countryName(code: string): string {
  return nameByCode.get(code) ?? code;
}
