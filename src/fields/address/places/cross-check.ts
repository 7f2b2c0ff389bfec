import { formatPostalCode } from "../../country/postal-code.js";
import { hasPostalRegions, regionsOf } from "../../country/region.js";
import type { AddressParts } from "../parsed-address.js";
import { REASONS } from "../reasons.js";
import { DOUBTFUL, type Draft, INVALID, LIKELY } from "../write/draft.js";
import { NICKNAMES } from "./nicknames.js";
import { regionsServedBy } from "./postal-regions.js";
import { FAR_KM, kilometresBetween, misspellsTown, type Town, townNamed, townOfZip } from "./zip-directory.js";

/** Parts that cannot all be right, with the changes that would reconcile them. */
export type Conflict = { question: string; remedies: Partial<AddressParts>[] };

/** A city this large is never merely another name for a place far away. */
const LARGE_CITY_ZIPS = 5;

/** Spreadsheets drop leading zeros. They go back only where the rest of the address bears the result out. */
function restoreZero(draft: Draft, typed: string, system: string, cityKey: string | undefined): string | undefined {
  const padded = /^\d{3}$/.test(typed) && system === "US" ? `00${typed}` : `0${typed}`;
  const code = /^\d{3,8}(?:-\d{4})?$/.test(typed) ? formatPostalCode(padded, system) : undefined;
  const regions = code ? regionsServedBy(code, system) : [];
  const { region } = draft.parts;
  const fitsCity = cityKey ? regions.some((state) => townNamed(cityKey, state)) : code && townOfZip(code);
  if (code && (region ? regions.includes(region) : system === "US" && typed.length > 3 && fitsCity)) {
    draft.correct("postalCode", code, REASONS.zeroRestored);
    return code;
  }
  const isWorthOffering = code && (system !== "US" || (regions.length > 0 && !region));
  draft.note("postalCode", REASONS.postalCodeMalformed, INVALID, isWorthOffering ? [code] : []);
  return undefined;
}

const letterCount = (name: string) => name.replace(/[^\p{L}]/gu, "").length;

/** Writes a US city's name in full or mends its spelling, and returns its key. Other names for a town are left alone. */
function nameCity(draft: Draft, key: string, state: string | undefined, postalTown: Town | undefined): string {
  const [fullName, ofState] = NICKNAMES.get(key) ?? [];
  if (fullName && (state ? state === ofState : key.length > 2)) {
    draft.correct("city", fullName, REASONS.cityExpanded);
    return fullName.replaceAll(" ", "");
  }
  const town = townNamed(key, state);
  const typed = draft.parts.city ?? "";
  if (town && town.name !== typed && letterCount(town.name) > letterCount(typed) && state) {
    draft.correct("city", town.name, REASONS.cityExpanded);
  }
  if (town || !postalTown || postalTown.region !== state || townNamed(key)) return key;
  if (!misspellsTown(key, postalTown)) return key;
  draft.correct("city", postalTown.name, REASONS.cityRespelt, LIKELY);
  return postalTown.key;
}

function remediesFor(postalTown: Town | undefined, regions: string[], typedTown: Town | undefined) {
  const remedies: Partial<AddressParts>[] = postalTown
    ? [{ city: postalTown.name, region: postalTown.region }]
    : regions.map((region) => ({ region }));
  if (typedTown?.zipCount === 1) remedies.unshift({ postalCode: typedTown.firstZip });
  return remedies;
}

function conflictOf(draft: Draft, regions: string[], postalTown?: Town, cityKey?: string): Conflict | undefined {
  const { city, region, postalCode } = draft.parts;
  const isOtherRegion = region !== undefined && !regions.includes(region);
  const typedTown = cityKey
    ? (townNamed(cityKey, region ?? regions[0]) ?? (region ? undefined : townNamed(cityKey)))
    : undefined;
  const isOtherCity =
    typedTown &&
    postalTown &&
    typedTown.zipCount >= LARGE_CITY_ZIPS &&
    kilometresBetween(typedTown, postalTown) > FAR_KM;
  if (!isOtherRegion && !isOtherCity) return undefined;

  draft.note("postalCode", isOtherRegion ? REASONS.regionConflict : REASONS.cityConflict, DOUBTFUL);
  const actual = postalTown ? `${postalTown.name}, ${postalTown.region}` : regions.join(" or ");
  const question = `${postalCode} is in ${actual}, not ${isOtherRegion ? region : city}. Which is right?`;
  return { question, remedies: remediesFor(postalTown, regions, region ? typedTown : undefined) };
}

/** Whether five digits are shown to be a ZIP code, and not the postal code of some other country's town. */
function isBorneOut(parts: AddressParts, cityKey: string | undefined, states: string[]): boolean {
  if (parts.region || states.includes("PR") || parts.streetType || parts.preDirectional || parts.poBox) return true;
  if (parts.houseNumber && !parts.streetName?.includes(" ")) return true;
  if (cityKey) return states.some((state) => townNamed(cityKey, state));
  return parts.houseNumber !== undefined || parts.other === undefined;
}

/** Checks city, region and postal code against each other, and completes the parts that follow for certain. */
export function crossCheck(draft: Draft, system: string, typedCityKey: string | undefined): Conflict | undefined {
  const { parts } = draft;
  const typed = parts.postalCode;
  const isUs = system === "US";
  const code = typed && (formatPostalCode(typed, system) ?? restoreZero(draft, typed, system, typedCityKey));
  if (!hasPostalRegions(system)) return undefined;

  const regions = code ? regionsServedBy(code, system) : [];
  const postalTown = code && isUs ? townOfZip(code) : undefined;
  const cityKey =
    isUs && typedCityKey ? nameCity(draft, typedCityKey, parts.region ?? regions[0], postalTown) : undefined;
  if (code && isUs && regions.length === 0) draft.note("postalCode", REASONS.postalCodeUnknown, DOUBTFUL);
  if (regions.length === 0) return undefined;
  if (parts.region && !regionsOf(system).has(parts.region)) {
    for (const note of draft.notes) if (note.reason === REASONS.regionUnknown) note.suggestions = regions;
    return undefined;
  }

  const conflict = conflictOf(draft, regions, postalTown, cityKey);
  if (conflict) return conflict;
  if (isUs && !isBorneOut(parts, cityKey, regions)) return undefined;
  if (!parts.region && regions.length === 1) parts.region = regions[0];
  if (!parts.city && postalTown) parts.city = postalTown.name;
  return undefined;
}
