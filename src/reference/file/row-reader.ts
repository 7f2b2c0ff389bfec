import type { FlatRecord } from "../../check/cleaned.js";
import { tidy } from "../listed-text.js";
import type { PlaceParts } from "../place.js";
import type { SetBuilder, SkipReason, StreetRange } from "../set-builder.js";
import { type Column, type ColumnMap, mapColumns } from "./columns.js";

export type RowSkip = SkipReason | "bad_range" | "too_long";
/** For the rows that leave a part of their place empty. */
export type PlaceDefaults = Partial<PlaceParts>;

export const LONGEST_VALUE = 200;

const SIDES = [
  ["from", "to", "parity", "postalCode"],
  ["leftFrom", "leftTo", "leftParity", "leftPostalCode"],
  ["rightFrom", "rightTo", "rightParity", "rightPostalCode"],
] as const;

/** What databases and GIS tools write for an empty cell. */
const EMPTY = /^(?:<?null>?|none|n\/a|#n\/a|nan|\\N|-+)$/i;
const LONGEST_EMPTY = "<null>".length;
/** A whole number that went through a spreadsheet or a floating-point column: 1,325 or 1325.0. */
const FORMATTED_NUMBER = /^(\d{1,3}(?:[,.'’\s]\d{3})+|\d+)(?:[.,]0{1,2})?$/;
/** With its point or sign, since 12E4 may be a house number. */
const EXPONENT = /^\d(?:[.,]\d+E\+?|E\+)\d+$/;
const WHOLE_NUMBER = /^\d{1,9}$/;

const PARITIES = new Map<string, 0 | 1 | "both">([
  ...["ODD", "O"].map((word) => [word, 1] as const),
  ...["EVEN", "E"].map((word) => [word, 0] as const),
  ...["BOTH", "B", "ALL"].map((word) => [word, "both"] as const),
]);

function plainNumber(typed: string): string {
  if (typed === "" || WHOLE_NUMBER.test(typed)) return typed;
  const text = tidy(typed);
  if (EXPONENT.test(text)) return String(Number(text.replace(",", ".")));
  return FORMATTED_NUMBER.exec(text)?.[1]?.replace(/\D/g, "") ?? text;
}

/** No coordinate reaches a thousand, so a comma in one can only be a decimal comma. */
const degrees = (text: string) => (text === "" ? undefined : Number(text.replace(",", ".").replace("−", "-")));

/** With no parity given, ends that are both odd or both even mean one side of the street. */
function numbersOf(fromText: string, toText: string, parityText: string): Omit<StreetRange, "street"> | undefined {
  if (!WHOLE_NUMBER.test(fromText) || !WHOLE_NUMBER.test(toText)) return undefined;
  const from = Math.min(Number(fromText), Number(toText));
  const to = Math.max(Number(fromText), Number(toText));
  const parityOfEnds = from % 2 === to % 2 ? from % 2 : "both";
  const parity = parityText === "" ? parityOfEnds : PARITIES.get(parityText.toUpperCase());
  if (parity === undefined) return undefined;
  return parity === "both" ? { from, to, step: 1 } : { from: from % 2 === parity ? from : from + 1, to, step: 2 };
}

/** Turns a file's records into a builder's points and ranges. */
export class RowReader {
  private columns: ColumnMap = {};
  private names = "";
  private record: FlatRecord = {};
  private isTooLong = false;

  constructor(
    private readonly builder: SetBuilder,
    private readonly defaults: PlaceDefaults,
  ) {}

  /** A table calls this once; JSON, whose rows may each have other members, for every row. */
  setColumns(names: string[]): void {
    const joined = names.join("\n");
    if (joined !== this.names) [this.names, this.columns] = [joined, mapColumns(names)];
  }

  /** Returns why the row was left out, if it was. */
  add(record: FlatRecord): RowSkip | undefined {
    this.record = record;
    this.isTooLong = false;
    const point = {
      number: plainNumber(this.text("number")),
      street: this.text("street"),
      unit: this.text("unit"),
      city: this.text("city") || this.defaults.city,
      region: this.text("region") || this.defaults.region,
      postalCode: plainNumber(this.text("postalCode")) || this.defaults.postalCode,
      county: this.text("county") || this.defaults.county,
      latitude: degrees(this.text("latitude")),
      longitude: degrees(this.text("longitude")),
    };
    if (this.isTooLong) return "too_long";
    return point.number === "" ? this.addRanges(point) : this.builder.addPoint(point);
  }

  private addRanges(street: PlaceDefaults & { street: string }): RowSkip | undefined {
    const outcomes: (RowSkip | undefined)[] = [];
    for (const [fromColumn, toColumn, parity, postalCode] of SIDES) {
      const [from, to] = [plainNumber(this.text(fromColumn)), plainNumber(this.text(toColumn))];
      if (from === "" && to === "") continue;
      const numbers = numbersOf(from, to, this.text(parity));
      const side = { ...street, postalCode: plainNumber(this.text(postalCode)) || street.postalCode };
      outcomes.push(numbers ? this.builder.addRange({ ...side, ...numbers }) : "bad_range");
    }
    return outcomes.length === 0 ? "no_number" : outcomes.find((skip) => skip !== undefined);
  }

  private text(column: Column): string {
    const name = this.columns[column];
    const value = name === undefined ? undefined : this.record[name];
    const text = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
    this.isTooLong ||= text.length > LONGEST_VALUE;
    return text.length <= LONGEST_EMPTY && EMPTY.test(text) ? "" : text;
  }
}
