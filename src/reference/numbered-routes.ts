import { Likeness, worseOf } from "./compare-streets.js";
import { type StreetFit, streetsNamed } from "./find-buildings.js";
import type { Place } from "./set-reader.js";
import type { StreetKey } from "./street-key.js";

/** What towns put before a route's number, as in a street key's name. */
const ROUTE_WORDS = `ROUTE HIGHWAY STATEROUTE STATEHIGHWAY STATEROAD SR US USROUTE USHIGHWAY COUNTYROAD COUNTYROUTE
COUNTYHIGHWAY TOWNSHIPROAD`.split(/\s/);
const NUMBERED = /^([A-Z]+)(\d+[A-Z]?)$/;

/** The typed route under its other names: "Route 9" is short for State Route 9, while County Road 9 is only like it. */
export function routesNumberedAlike(places: readonly Place[], [key]: StreetKey[], region = ""): StreetFit[] {
  const [, typedWords = "", number] = NUMBERED.exec(key?.name ?? "") ?? [];
  const known = region ? [...ROUTE_WORDS, region, `${region}ROUTE`, `${region}HIGHWAY`] : ROUTE_WORDS;
  if (!key || !known.includes(typedWords)) return [];
  return known.flatMap((words) => {
    if (words === typedWords) return [];
    const best = words.endsWith(typedWords) || words.startsWith(typedWords) ? Likeness.incomplete : Likeness.similar;
    const fits = streetsNamed(places, [{ ...key, name: words + number }]);
    return fits.map(({ street, likeness }) => ({ street, likeness: worseOf(likeness, best) }));
  });
}
