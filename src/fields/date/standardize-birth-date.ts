import { z } from "zod";
import { type FieldOutcome, invalid, type Question, type Reason, settled, suggested } from "../outcome.js";
import { placeholderOutcome } from "../placeholder.js";
import {
  calendarDayOf,
  type DateOrder,
  type DateReading,
  isAfter,
  isRealDay,
  partSixDigits,
  readingsOf,
  withCentury,
} from "./date-readings.js";

export const ParsedBirthDate = z.object({
  iso: z.string().meta({ description: "YYYY-MM-DD, or YYYY-MM or YYYY where no more was given." }),
});

export type StandardBirthDate = {
  outcome: FieldOutcome;
  parsed?: z.infer<typeof ParsedBirthDate>;
  /** YYYY-MM-DD, which need not be a real day; or YYYY. */
  evidence?: string;
  question?: Question;
};

const REASONS = {
  formatted: { code: "date.formatted", message: "The date was written as year, month and day." },
  order: { code: "date.order_assumed", message: "Day and month could be either way round; the usual order was taken." },
  swapped: { code: "date.order_swapped", message: "Day and month make a date only the other way round." },
  century: { code: "date.century_added", message: "The year was given its century." },
  serial: { code: "date.serial_converted", message: "A spreadsheet's day number was turned into a date." },
  partial: { code: "date.partial", message: "The date has no day." },
  longAgo: { code: "date.long_ago", message: "The date is more than 120 years ago." },
  unreadable: { code: "date.unreadable", message: "This cannot be read as a date." },
  impossible: { code: "date.impossible", message: "There is no such day in the calendar." },
  future: { code: "date.future", message: "A date of birth cannot be in the future." },
} satisfies Record<string, Reason>;

/** What spreadsheets, databases and hurried clerks enter for "no date". 1970-01-01 is many people's real birthday. */
const DEFAULT_DATES = new Set(
  "0001-01-01 1111-11-11 1753-01-01 1899-12-30 1899-12-31 1900-01 1900-01-01 9999-01-01 9999-09-09 9999-12-31 9999-99-99".split(
    " ",
  ),
);
const OLDEST_AGE = 120;
const ASSUMED_CONFIDENCE = 0.9;
/** Kiribati is this far ahead of UTC, so a child born there today is not from the future. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

export function standardizeBirthDate(source: string, order: DateOrder, now: Date): StandardBirthDate {
  const today = calendarDayOf(new Date(now.getTime() + EARLIEST_ZONE_MS));
  const readings = readingsOf(partSixDigits(source), order).map((reading) => withCentury(reading, today));
  const possible = readings.filter(isPossible);
  const date = possible[0] ?? readings[0];
  if (!date) return { outcome: invalid(source, REASONS.unreadable) };

  const iso = isoOf(date);
  if (DEFAULT_DATES.has(iso)) return { outcome: placeholderOutcome(source) };
  const evidence = date.form === "partial" ? iso.slice(0, 4) : iso;
  if (possible.length === 0) return { outcome: invalid(source, REASONS.impossible), evidence };
  if (isAfter(date, today)) return { outcome: invalid(source, REASONS.future), evidence };

  const orderAssumed = possible.length > 1 && date.day !== date.month;
  const reasons: Reason[] = [];
  if (iso !== source) reasons.push(date.form === "serial" ? REASONS.serial : REASONS.formatted);
  if (orderAssumed) reasons.push(REASONS.order);
  if (date !== readings[0]) reasons.push(REASONS.swapped);
  if (date.twoDigitYear) reasons.push(REASONS.century);
  if (date.form === "partial") reasons.push(REASONS.partial);

  const parsed = { iso };
  if (today.year - date.year > OLDEST_AGE) {
    const outcome = suggested(iso, [], [...reasons, REASONS.longAgo], 0.5);
    return { outcome, parsed, evidence, question: yearQuestion(date.year) };
  }
  const confidence = orderAssumed || date.twoDigitYear ? ASSUMED_CONFIDENCE : 1;
  return { outcome: settled(source, iso, reasons, confidence), parsed, evidence };
}

export function isDefaultDate(text: string): boolean {
  return readingsOf(text, "mdy").some((date) => !date.twoDigitYear && DEFAULT_DATES.has(isoOf(date)));
}

function isPossible(date: DateReading): boolean {
  return date.form === "partial" ? date.year >= 1 && date.month <= 12 : isRealDay(date);
}

function isoOf({ year, month, day, form }: DateReading): string {
  const yearText = String(year).padStart(4, "0");
  if (form !== "partial") return `${yearText}-${twoDigits(month)}-${twoDigits(day)}`;
  return month === 0 ? yearText : `${yearText}-${twoDigits(month)}`;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

function yearQuestion(year: number): Question {
  const question = `Is the year of birth really ${year}?`;
  return { id: "birthDate.year", field: "birthDate", kind: "confirm", question, options: [] };
}
