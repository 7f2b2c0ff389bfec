import type { Profile } from "../profile.js";
import { alike, both, differ, nested, same, sharedPrefix, shareLetters, withinEdits } from "../text/similarity.js";
import { mix, type Span } from "../text/span.js";
import { different, type Field } from "./field.js";

const LEAST_PART = 4;
const POSTAL_AREA = 3;
const MOST_LETTERS = 0.8;

function namesAlike(a: Span, b: Span): boolean {
  // 63rd and 64th Street are no slip of the finger.
  if (a.digitCount() === a.length || b.digitCount() === b.length) return same(a, b);
  return alike(a, b) || nested(a, b, LEAST_PART);
}

const nearPostalCodes = (a: Profile, b: Profile) => withinEdits(a.postalCode, b.postalCode, 1);
const samePostalArea = (a: Profile, b: Profile) => sharedPrefix(a.postalCode, b.postalCode) >= POSTAL_AREA;
const citiesAlike = (a: Profile, b: Profile) => namesAlike(a.city, b.city);

function inOtherTowns(a: Profile, b: Profile): boolean {
  const isKnown = both(a.postalCode, b.postalCode) || both(a.city, b.city);
  return isKnown && !nearPostalCodes(a, b) && !samePostalArea(a, b) && !citiesAlike(a, b);
}

/** How the streets relate, worked out once for all the levels. */
enum Street {
  Other,
  Elsewhere,
  Alike,
  Same,
}

function compareStreets(a: Profile, b: Profile): Street {
  const isSame = same(a.street, b.street);
  const isAlike =
    isSame ||
    namesAlike(a.street, b.street) ||
    nested(a.street, b.building, LEAST_PART) ||
    nested(a.building, b.street, LEAST_PART) ||
    (same(a.house, b.house) && shareLetters(a.street, b.street, MOST_LETTERS));
  if (!isAlike) return Street.Other;
  if (inOtherTowns(a, b)) return Street.Elsewhere;
  return isSame && !differ(a.direction, b.direction) ? Street.Same : Street.Alike;
}

const sameDoor = (a: Profile, b: Profile) => same(a.house, b.house) && !differ(a.unit, b.unit);
const postalValue = (record: Profile) => record.postalCode.hash();
const cityValue = (record: Profile) => record.city.hash();

function addressValue({ house, street, unit }: Profile, other: Profile): number {
  return mix(mix(house.hash(), street.hash()), both(unit, other.unit) ? unit.hash() : 0);
}

/** A street, its postal code and its city agree or differ together, so just one of these three fields is compared. */
export const ADDRESS: Field = {
  name: "address",
  traits: ["household"],
  ask: "address",
  has: (record) => record.street.length > 0,
  measure: compareStreets,
  levels: [
    {
      id: "same",
      m: 0.62,
      u: 0.00001,
      agreement: "exact",
      value: addressValue,
      holds: (a, b, street) => street === Street.Same && sameDoor(a, b),
    },
    {
      id: "similar",
      m: 0.09,
      u: 0.000004,
      agreement: "similar",
      holds: (a, b, street) => street >= Street.Alike && sameDoor(a, b),
    },
    {
      id: "other_unit",
      m: 0.015,
      u: 0.0001,
      holds: (a, b, street) => street >= Street.Alike && same(a.house, b.house),
    },
    {
      id: "other_town",
      m: 0.015,
      u: 0.00002,
      holds: (a, b, street) => street === Street.Elsewhere && same(a.house, b.house),
    },
    {
      id: "similar_number",
      m: 0.03,
      u: 0.0001,
      holds: (a, b, street) => street >= Street.Alike && (!both(a.house, b.house) || withinEdits(a.house, b.house, 1)),
    },
    { id: "same_street", m: 0.015, u: 0.0005, holds: (_a, _b, street) => street >= Street.Alike },
    {
      id: "same_number",
      m: 0.01,
      u: 0.0001,
      holds: (a, b) => same(a.house, b.house) && (same(a.postalCode, b.postalCode) || citiesAlike(a, b)),
    },
    {
      id: "same_postal_code",
      m: 0.045,
      u: 0.01,
      value: postalValue,
      holds: (a, b) => same(a.postalCode, b.postalCode),
    },
    { id: "same_area", m: 0.07, u: 0.07, holds: (a, b) => samePostalArea(a, b) || citiesAlike(a, b) },
    different(0.09, 0.92),
  ],
};

const bothStreets = (a: Profile, b: Profile) => both(a.street, b.street);

export const POSTAL_CODE: Field = {
  name: "postalCode",
  traits: ["household"],
  ask: "postalCode",
  has: (record) => record.postalCode.length > 0,
  applies: (a, b) => !bothStreets(a, b),
  levels: [
    {
      id: "same",
      m: 0.78,
      u: 0.005,
      agreement: "exact",
      value: postalValue,
      holds: (a, b) => same(a.postalCode, b.postalCode),
    },
    { id: "typo", m: 0.05, u: 0.015, agreement: "similar", holds: nearPostalCodes },
    { id: "same_area", m: 0.07, u: 0.05, holds: (a, b) => samePostalArea(a, b) || citiesAlike(a, b) },
    different(0.1, 0.93),
  ],
};

export const CITY: Field = {
  name: "city",
  traits: ["household"],
  has: (record) => record.city.length > 0,
  applies: (a, b) => !bothStreets(a, b) && !both(a.postalCode, b.postalCode),
  levels: [
    { id: "same", m: 0.8, u: 0.04, agreement: "exact", value: cityValue, holds: (a, b) => same(a.city, b.city) },
    {
      id: "similar",
      m: 0.06,
      u: 0.005,
      agreement: "similar",
      holds: (a, b) => citiesAlike(a, b) || shareLetters(a.city, b.city, MOST_LETTERS),
    },
    different(0.14, 0.955),
  ],
};
