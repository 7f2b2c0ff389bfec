import { compareStreets, editsAllowed, isSameStreet, Likeness } from "./compare-streets.js";
import type { Listing, Place, Street } from "./set-reader.js";
import type { StreetKey } from "./street-key.js";

export type StreetFit = { street: Street; likeness: Likeness };

/** One house number on one street, with every listing of it in every set. */
export type Building = StreetFit & { listings: Listing[] };

/** Two listings of one number and street are one building when they lie within about 300 m. */
const SAME_SPOT_DEGREES = 0.003;

function fitsAmong(places: readonly Place[], keys: StreetKey[], find: (place: Place, name: string) => Street[]) {
  const fits: StreetFit[] = [];
  for (const place of places) {
    for (const key of keys) {
      for (const street of find(place, key.name)) {
        const likeness = compareStreets(key, street.key);
        if (likeness !== undefined) fits.push({ street, likeness });
      }
    }
  }
  return fits;
}

/** The streets that have the typed name, whatever their direction and type. */
export function streetsNamed(places: readonly Place[], keys: StreetKey[]): StreetFit[] {
  return fitsAmong(places, keys, (place, name) => place.set.streetsNamed(place, name));
}

/** The streets that have the house number and nearly the typed name. */
export function streetsLike(places: readonly Place[], keys: StreetKey[], number: number): StreetFit[] {
  return fitsAmong(places, keys, (place, name) => place.set.streetsLike(place, name, editsAllowed(name), number));
}

function isSameSpot(a: Listing, b: Listing): boolean {
  const [first, second] = [a.street.place, b.street.place];
  const agreeOn = (part: "town" | "code" | "region") => !first[part] || !second[part] || first[part] === second[part];
  if (agreeOn("town") && agreeOn("code") && agreeOn("region")) return true;
  const areCloseIn = (axis: "latitude" | "longitude") =>
    Math.abs((a[axis] ?? Number.NaN) - (b[axis] ?? Number.NaN)) < SAME_SPOT_DEGREES;
  return areCloseIn("latitude") && areCloseIn("longitude");
}

export function isSameBuilding(a: Listing, b: Listing): boolean {
  return isSameStreet(a.street.key, b.street.key) && isSameSpot(a, b);
}

/** The distinct buildings with this number on the streets that are at least as alike as `least`. */
export function buildingsOn(fits: StreetFit[], number: number, least: Likeness = Likeness.similar): Building[] {
  const buildings: Building[] = [];
  for (const { street, likeness } of fits) {
    if (likeness > least) continue;
    const listings = street.place.set.listingsAt(street, number);
    const [first] = listings;
    if (!first) continue;
    const known = buildings.find(({ listings: [other] }) => other && isSameBuilding(first, other));
    if (known) {
      known.listings = known.listings.concat(listings);
      if (likeness < known.likeness) known.likeness = likeness;
    } else buildings.push({ street, likeness, listings });
  }
  return buildings;
}
