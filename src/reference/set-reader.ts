import { LRUCache } from "lru-cache";
import { cell } from "./compile-set.js";
import { type ListedDoor, type ListedStreet, nameInStreet, readDoor, readStreet } from "./listed-text.js";
import { codeKey, type PlaceParts, townKey } from "./place.js";
import { blockBitOf, type Columns, NO_COORDINATE, readImage, UNITS_PER_DEGREE } from "./reference-set.js";
import { hashOf, mayBeWithinEdits, outlineOf } from "./street-key.js";

export type Place = PlaceParts & { set: SetReader; id: number; town: string; code: string };
export type Street = ListedStreet & { place: Place; id: number };
/** One door at a house number. A range has no door of its own, and no coordinates. */
export type Listing = { street: Street; door?: ListedDoor; latitude?: number; longitude?: number };

const DOORS_KEPT_DECODED = 20_000;

/** The first position from `start` to `end` that is not `isBefore`. */
function lowerBound(start: number, end: number, isBefore: (at: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Look-ups in one set's image. Each thread makes its own over the shared memory. */
export class SetReader {
  readonly country: string;
  readonly places: Place[];
  private readonly columns: Columns;
  private readonly texts: Buffer;
  private readonly doors = new LRUCache<number, ListedDoor>({ maxSize: DOORS_KEPT_DECODED, sizeCalculation: () => 1 });

  constructor(image: SharedArrayBuffer) {
    const { country, places, columns, texts } = readImage(image);
    this.country = country;
    this.columns = columns;
    this.texts = texts;
    this.places = places.map(({ city, region, postalCode, county }, id) => {
      return {
        city,
        region,
        postalCode,
        county,
        set: this,
        id,
        town: townKey(city),
        code: codeKey(postalCode, country),
      };
    });
  }

  get counts() {
    const { pointNumber, rangeFrom, streetHash } = this.columns;
    return { points: pointNumber.length, ranges: rangeFrom.length, streets: streetHash.length };
  }

  streetsNamed(place: Place, name: string): Street[] {
    const { firstStreetOfPlace, streetHash } = this.columns;
    const hash = hashOf(name);
    const end = cell(firstStreetOfPlace, place.id + 1);
    const streets: Street[] = [];
    let id = lowerBound(cell(firstStreetOfPlace, place.id), end, (at) => cell(streetHash, at) < hash);
    for (; id < end && streetHash[id] === hash; id += 1) {
      const street = this.street(id, place);
      if (street.key.name === name) streets.push(street);
    }
    return streets;
  }

  /** The place's streets that have a house number and whose names may be within some edits of `name`. */
  streetsLike(place: Place, name: string, edits: number, number: number): Street[] {
    const { firstStreetOfPlace, streetOutline, streetBlocks } = this.columns;
    const outline = outlineOf(name);
    const block = blockBitOf(number);
    const end = cell(firstStreetOfPlace, place.id + 1);
    const streets: Street[] = [];
    for (let id = cell(firstStreetOfPlace, place.id); id < end; id += 1) {
      const isInBlock = (cell(streetBlocks, id) & block) !== 0;
      if (isInBlock && mayBeWithinEdits(outline, cell(streetOutline, id), edits) && this.hasNumber(id, number)) {
        streets.push(this.street(id, place));
      }
    }
    return streets;
  }

  /** The ids of the streets, in any place, whose names are `name` or else begin with it; in order of name. */
  idsByName(name: string, match: "whole" | "start"): Int32Array {
    const { streetsByName, streetText } = this.columns;
    const nameAt = (at: number) => nameInStreet(this.text(cell(streetText, cell(streetsByName, at))));
    const fits = (at: number) => (match === "whole" ? nameAt(at) === name : nameAt(at).startsWith(name));
    const start = lowerBound(0, streetsByName.length, (at) => nameAt(at) < name);
    return streetsByName.subarray(start, lowerBound(start, streetsByName.length, fits));
  }

  street(id: number, place = this.placeOf(id)): Street {
    const { key, parts } = readStreet(this.text(cell(this.columns.streetText, id)));
    return { key, parts, place, id };
  }

  hasNumber(street: number, number: number): boolean {
    const { streetBlocks, firstPointOfStreet, pointNumber } = this.columns;
    if ((cell(streetBlocks, street) & blockBitOf(number)) === 0) return false;
    const point = this.firstPointFrom(street, number);
    return (
      (point < cell(firstPointOfStreet, street + 1) && pointNumber[point] === number) || this.inRange(street, number)
    );
  }

  listingsAt(street: Street, number: number): Listing[] {
    const { firstPointOfStreet, pointNumber, pointDoorText, pointLatitude, pointLongitude } = this.columns;
    const end = cell(firstPointOfStreet, street.id + 1);
    const listings: Listing[] = [];
    for (let point = this.firstPointFrom(street.id, number); point < end && pointNumber[point] === number; point += 1) {
      const door = this.door(cell(pointDoorText, point));
      listings.push({
        street,
        door,
        latitude: degrees(pointLatitude, point),
        longitude: degrees(pointLongitude, point),
      });
    }
    if (listings.length === 0 && this.inRange(street.id, number)) listings.push({ street });
    return listings;
  }

  private firstPointFrom(street: number, number: number): number {
    const { firstPointOfStreet, pointNumber } = this.columns;
    const end = cell(firstPointOfStreet, street + 1);
    return lowerBound(cell(firstPointOfStreet, street), end, (at) => cell(pointNumber, at) < number);
  }

  private inRange(street: number, number: number): boolean {
    const { firstRangeOfStreet, rangeFrom, rangeTo, rangeStep } = this.columns;
    const end = cell(firstRangeOfStreet, street + 1);
    for (let range = cell(firstRangeOfStreet, street); range < end && cell(rangeFrom, range) <= number; range += 1) {
      const isInStep = (number - cell(rangeFrom, range)) % cell(rangeStep, range) === 0;
      if (isInStep && number <= cell(rangeTo, range)) return true;
    }
    return false;
  }

  private placeOf(street: number): Place {
    const id = lowerBound(0, this.places.length, (at) => cell(this.columns.firstStreetOfPlace, at + 1) <= street);
    const place = this.places[id];
    if (!place) throw new RangeError(`The reference set has no street ${street}.`);
    return place;
  }

  private door(textId: number): ListedDoor {
    let door = this.doors.get(textId);
    if (!door) {
      door = readDoor(this.text(textId));
      this.doors.set(textId, door);
    }
    return door;
  }

  private text(id: number): string {
    const { firstByteOfText } = this.columns;
    return this.texts.toString("utf8", cell(firstByteOfText, id), cell(firstByteOfText, id + 1));
  }
}

function degrees(column: Int32Array, point: number): number | undefined {
  const units = cell(column, point);
  return units === NO_COORDINATE ? undefined : units / UNITS_PER_DEGREE;
}
