import { townOfZip } from "../fields/address/places/zip-directory.js";
import { regionCodeOf, regionsOf } from "../fields/country/region.js";
import { Problem } from "../problem.js";
import { SharedArray } from "../threads/shared-array.js";
import { compileSet, type Gathered, POINT_WIDTH, RANGE_WIDTH } from "./compile-set.js";
import { splitHouseNumber } from "./door.js";
import { tidy, writeDoor, writeStreet } from "./listed-text.js";
import { codeKey, type PlaceParts, ZIP_LENGTH } from "./place.js";
import { NO_COORDINATE, type ReferenceSet, UNITS_PER_DEGREE } from "./reference-set.js";

type OnStreet = Partial<PlaceParts> & { street: string };
export type AddressPoint = OnStreet & { number: string; unit?: string; latitude?: number; longitude?: number };
/** The numbers from one end to the other: all of them, or every second one. */
export type StreetRange = OnStreet & { from: number; to: number; step: 1 | 2 };

export type SkipReason = "no_number" | "no_street" | "unknown_region";

export const SET_LIMITS = { rows: 25_000_000, streets: 2_000_000, places: 200_000, doors: 2_000_000 };

const ZIP_WITHOUT_ZEROS = /^\d{3,4}$/;
const NOWHERE: [number, number] = [NO_COORDINATE, NO_COORDINATE];

function checkLimit(kind: keyof typeof SET_LIMITS, count: number): void {
  if (count < SET_LIMITS[kind]) return;
  const limit = SET_LIMITS[kind].toLocaleString("en-US");
  throw new Problem("too-large", `One reference set holds up to ${limit} ${kind}. Load the file in parts, by name.`);
}

/** Numbers each distinct text in order of arrival. */
class Numbering {
  readonly ids = new Map<string, number>();

  idOf(text: string): number {
    const id = this.ids.get(text) ?? this.ids.size;
    if (id === this.ids.size) this.ids.set(text, id);
    return id;
  }
}

/** Takes points and ranges in any order, keeping 20 bytes for each, and compiles them into a set. */
export class SetBuilder {
  /** The points whose coordinates were dropped, as those of a projected grid are. */
  pointsOffTheGlobe = 0;
  private readonly texts = new Numbering();
  private readonly places = new Numbering();
  private readonly streets = new Numbering();
  private readonly streetPlaces: number[] = [];
  private readonly streetTexts: number[] = [];
  /** By the text as the file has it, so that each street and door is parsed once and not once a point. */
  private readonly streetsSeen = new Map<string, number>();
  private readonly doorsSeen = new Map<string, number>();
  private readonly points = new SharedArray(Int32Array);
  private readonly ranges = new SharedArray(Int32Array);
  private pointCount = 0;
  private rangeCount = 0;

  constructor(private readonly country = "US") {}

  /** Returns why the point was left out, if it was. */
  addPoint(point: AddressPoint): SkipReason | undefined {
    const number = splitHouseNumber(tidy(point.number));
    if (!number) return "no_number";
    const street = this.streetOf(point);
    if (typeof street === "string") return street;
    const doorAsListed = `${number.prefix}\n${number.suffix}\n${point.unit ?? ""}`;
    let door = this.doorsSeen.get(doorAsListed);
    if (door === undefined) {
      checkLimit("doors", this.doorsSeen.size);
      door = this.texts.idOf(writeDoor(number, point.unit ?? ""));
      this.doorsSeen.set(doorAsListed, door);
    }
    const [latitude, longitude] = this.coordinatesOf(point);
    this.append(this.points, this.pointCount++ * POINT_WIDTH, [street, number.whole, door, latitude, longitude]);
    return undefined;
  }

  /** Returns why the range was left out, if it was. */
  addRange(range: StreetRange): SkipReason | undefined {
    const street = this.streetOf(range);
    if (typeof street === "string") return street;
    const [from, to] = [Math.min(range.from, range.to), Math.max(range.from, range.to)];
    this.append(this.ranges, this.rangeCount++ * RANGE_WIDTH, [street, from, to, range.step]);
    return undefined;
  }

  /** Ends the builder's use: it gives up its look-up tables to make room. */
  build(name: string): ReferenceSet {
    this.streetsSeen.clear();
    this.streets.ids.clear();
    const gathered: Gathered = {
      country: this.country,
      places: Array.from(this.places.ids.keys(), (place) => JSON.parse(place)),
      texts: [...this.texts.ids.keys()],
      streetPlaces: this.streetPlaces,
      streetTexts: this.streetTexts,
      points: this.points.items.subarray(0, this.pointCount * POINT_WIDTH),
      ranges: this.ranges.items.subarray(0, this.rangeCount * RANGE_WIDTH),
    };
    return { name, image: compileSet(gathered) };
  }

  private append(table: SharedArray<Int32Array>, start: number, row: number[]): void {
    checkLimit("rows", this.pointCount + this.rangeCount - 1);
    table.reserve(start + row.length);
    table.items.set(row, start);
  }

  private streetOf({ street, city = "", region = "", postalCode = "", county = "" }: OnStreet): number | SkipReason {
    const code = this.standardCode(postalCode);
    const asListed = `${street}\n${city}\n${region}\n${code}\n${county}`;
    const seen = this.streetsSeen.get(asListed);
    if (seen !== undefined) return seen;

    const text = writeStreet(street);
    if (text === undefined) return "no_street";
    const regionCode = regionsOf(this.country).size > 0 && region ? regionCodeOf(region, this.country) : tidy(region);
    if (regionCode === undefined) return "unknown_region";
    checkLimit("streets", this.streetsSeen.size);
    checkLimit("places", this.places.ids.size);
    const postalTown = this.country === "US" && code && !(city && region) ? townOfZip(code) : undefined;
    const place: PlaceParts = {
      city: tidy(city.replaceAll(".", " ")) || (postalTown?.name ?? ""),
      region: regionCode || (postalTown?.region ?? ""),
      postalCode: code,
      county: tidy(county),
    };
    const placeId = this.places.idOf(JSON.stringify(place));
    const textId = this.texts.idOf(text);
    const id = this.streets.idOf(`${placeId} ${textId}`);
    this.streetPlaces[id] = placeId;
    this.streetTexts[id] = textId;
    this.streetsSeen.set(asListed, id);
    return id;
  }

  private standardCode(postalCode: string): string {
    if (this.country !== "US") return tidy(postalCode);
    const [digits = ""] = /^\d+/.exec(postalCode.trim()) ?? [];
    // Spreadsheets read 05401 as a number and drop the zero; files write 0 or 00000 for none.
    const zip = codeKey(ZIP_WITHOUT_ZEROS.test(digits) ? digits.padStart(ZIP_LENGTH, "0") : digits, "US");
    return zip.length === ZIP_LENGTH && Number(zip) > 0 ? zip : "";
  }

  private coordinatesOf({ latitude, longitude }: AddressPoint): [number, number] {
    // Files write 0, 0 for a point that has not been placed.
    if (latitude === undefined || longitude === undefined || (latitude === 0 && longitude === 0)) return NOWHERE;
    const isOnTheGlobe = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
    if (isOnTheGlobe) return [Math.round(latitude * UNITS_PER_DEGREE), Math.round(longitude * UNITS_PER_DEGREE)];
    this.pointsOffTheGlobe += 1;
    return NOWHERE;
  }
}
