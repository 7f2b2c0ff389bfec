import type { AddressParts } from "../fields/address/parsed-address.js";
import { codeKey, townKey } from "./place.js";
import type { ReferenceSet } from "./reference-set.js";
import { type Place, SetReader } from "./set-reader.js";

export type { ReferenceSet };

/** The listed places where an address may be. */
export type Area = {
  /** They agree with all that was typed. When there are none, the address is not covered. */
  here: Place[];
  /** The typed postal code, under another town's name. */
  sameCode: Place[];
  /** The typed town, under another postal code. */
  sameTown: Place[];
};

const NO_PLACES: readonly Place[] = [];

function fileUnder(places: Map<string, Place[]>, key: string, place: Place): void {
  const filed = places.get(key);
  if (filed) filed.push(place);
  else places.set(key, [place]);
}

const countyKey = ({ region, county }: Place) => `${region}\n${county}`;

/** Every loaded set as one index. It is cheap to make, so a change of sets makes a new one. */
export class ReferenceIndex {
  readonly readers: readonly SetReader[];
  private readonly byTown = new Map<string, Place[]>();
  private readonly byCode = new Map<string, Place[]>();
  private readonly byCounty = new Map<string, Place[]>();
  /** Rows that name neither a town nor a postal code. */
  private readonly unplaced: Place[] = [];

  constructor(readonly sets: readonly ReferenceSet[]) {
    // In order of name, so that every replica gives the same answer whatever order it loaded them in.
    this.readers = sets.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(({ image }) => new SetReader(image));
    for (const place of this.readers.flatMap((reader) => reader.places)) {
      if (place.town) fileUnder(this.byTown, place.town, place);
      if (place.code) fileUnder(this.byCode, place.code, place);
      if (place.county) fileUnder(this.byCounty, countyKey(place), place);
      if (!place.town && !place.code) this.unplaced.push(place);
    }
  }

  /**
   * Nothing, if no set knows the address's town or postal code. A town that was only inferred from the postal code
   * never counts against a place.
   */
  areaOf({ city, region, postalCode, country = "US" }: AddressParts, isTownTyped: boolean): Area | undefined {
    const town = city ? townKey(city) : "";
    const code = postalCode ? codeKey(postalCode, country) : "";
    const inTown = this.byTown.get(town) ?? NO_PLACES;
    const inCode = this.byCode.get(code) ?? NO_PLACES;
    if (inTown.length + inCode.length === 0) return undefined;

    const area: Area = { here: [], sameCode: [], sameTown: [] };
    const isInRegion = (place: Place) =>
      place.set.country === country && (!region || !place.region || place.region === region);
    for (const place of inCode) {
      const isOtherTown = isTownTyped && place.town !== "" && place.town !== town;
      if (isInRegion(place)) area[isOtherTown ? "sameCode" : "here"].push(place);
    }
    for (const place of inTown) {
      const isFiled = code !== "" && place.code === code;
      if (!isFiled && isInRegion(place)) area[code && place.code ? "sameTown" : "here"].push(place);
    }
    return area;
  }

  /** The rest of the area's counties: mail often goes to a town's name in the townships around it. */
  placesAround({ here, sameCode, sameTown }: Area): Place[] {
    const counties = new Set(here.map(countyKey));
    const around = new Set([...counties].flatMap((county) => this.byCounty.get(county) ?? []));
    for (const place of this.unplaced) if (here.some(({ set }) => set === place.set)) around.add(place);
    for (const place of [...here, ...sameCode, ...sameTown]) around.delete(place);
    return [...around];
  }

  knowsTown(city: string): boolean {
    return this.byTown.has(townKey(city));
  }

  /** Whether a street anywhere has this name. */
  knowsStreetName(name: string): boolean {
    return this.readers.some((reader) => reader.idsByName(name, "whole").length > 0);
  }
}
