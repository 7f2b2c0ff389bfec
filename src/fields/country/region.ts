import { namesTable, placeKey, valueOfMisspelt } from "./place-name.js";
import { postalFactsOf } from "./postal-facts.js";

// Postal codes, with the names and the older abbreviations (GPO, AP) that people still write.
const US = `
AL Alabama/Ala, AK Alaska/Alas, AZ Arizona/Ariz, AR Arkansas/Ark, CA California/Calif/Cal/Cali, CO Colorado/Colo
CT Connecticut/Conn, DE Delaware/Del, DC District of Columbia/Dist of Columbia, FL Florida/Fla/Flor, GA Georgia
HI Hawaii, ID Idaho/Ida, IL Illinois/Ill/Ills, IN Indiana/Ind, IA Iowa, KS Kansas/Kans/Kan, KY Kentucky/Ken
LA Louisiana, ME Maine, MD Maryland, MA Massachusetts/Mass, MI Michigan/Mich, MN Minnesota/Minn
MS Mississippi/Miss, MO Missouri, MT Montana/Mont, NE Nebraska/Nebr/Neb, NV Nevada/Nev, NH New Hampshire
NJ New Jersey, NM New Mexico/N Mex/New Mex, NY New York/New York State/NYS, NC North Carolina/N Carolina/N Car
ND North Dakota/N Dakota/N Dak, OH Ohio, OK Oklahoma/Okla, OR Oregon/Oreg/Ore, PA Pennsylvania/Penn/Penna
RI Rhode Island, SC South Carolina/S Carolina/S Car, SD South Dakota/S Dakota/S Dak, TN Tennessee/Tenn
TX Texas/Tex, UT Utah, VT Vermont, VA Virginia, WA Washington/Wash/Washington State
WV West Virginia/W Virginia/W Va, WI Wisconsin/Wis/Wisc, WY Wyoming/Wyo
PR Puerto Rico, GU Guam, VI Virgin Islands/US Virgin Islands/USVI, AS American Samoa
MP Northern Mariana Islands/CNMI, MH Marshall Islands, FM Federated States of Micronesia, PW Palau
AA Armed Forces Americas, AE Armed Forces Europe, AP Armed Forces Pacific`;

const CA = `
AB Alberta/Alta, BC British Columbia/Colombie-Britannique, MB Manitoba/Man, NB New Brunswick/Nouveau-Brunswick
NL Newfoundland and Labrador/Newfoundland/Nfld/NF, NS Nova Scotia/Nouvelle-Écosse, NT Northwest Territories/NWT
NU Nunavut, ON Ontario/Ont, PE Prince Edward Island/PEI, QC Quebec/Que/PQ, SK Saskatchewan/Sask, YT Yukon`;

const AU = `
ACT Australian Capital Territory, NSW New South Wales, NT Northern Territory, QLD Queensland, SA South Australia
TAS Tasmania, VIC Victoria, WA Western Australia`;

const TABLES = new Map([
  ["US", US],
  ["CA", CA],
  ["AU", AU],
]);

function load(country: string): Map<string, string> {
  const table = TABLES.get(country);
  const codes = table ? namesTable(table) : new Map<string, string>();
  for (const { code, names } of postalFactsOf(country).subdivisions) {
    for (const name of [code, ...names]) codes.set(placeKey(name), code);
  }
  return codes;
}

const regionsByCountry = new Map<string, Map<string, string>>();

/** A country's region codes, by the look-up key of each code and name. */
export function regionsOf(country: string): ReadonlyMap<string, string> {
  let regions = regionsByCountry.get(country);
  if (!regions) {
    regions = load(country);
    regionsByCountry.set(country, regions);
  }
  return regions;
}

/** Whether this country's post requires a region, from a list that is known to be complete. */
export function hasPostalRegions(country: string): boolean {
  return TABLES.has(country);
}

/** The code for a region's code, name, older abbreviation or unmistakable misspelling. */
export function regionCodeOf(text: string, country: string): string | undefined {
  const regions = regionsOf(country);
  const key = placeKey(text);
  return regions.get(key) ?? valueOfMisspelt(key, regions);
}
