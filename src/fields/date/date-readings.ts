import { visibleText } from "../visible-text.js";
import { monthOf } from "./month-names.js";

export type DateOrder = "dmy" | "mdy";
export type CalendarDay = { year: number; month: number; day: number };

/** One way to read a text as a date. It need not be a real day; a month or day that was not written is 0. */
export type DateReading = CalendarDay & {
  /** "plain" is a spelling in which day and month cannot be confused. */
  form: DateOrder | "plain" | "serial" | "partial";
  twoDigitYear: boolean;
};

const LONGEST_DATE = 80;
const CLOCK = /(?<=[\d\s,])t?(?<!\d)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?/;
const ZONE = / ?(?:z|utc|[a-z]{1,3}t)\b| ?[+-]\d\d(?::?\d\d)?\b| \([a-z ]+\)/;
const TIME_OF_DAY = new RegExp(`${CLOCK.source}(?:${ZONE.source})*`);
/** XML Schema allows a zone on a date that has no time. */
const ZONE_ALONE = /(?<=^\d{4}-\d\d-\d\d)(?:z|[+-]\d\d:\d\d)$/;
const PIECES = /\d+|\p{Letter}+/gu;
const SERIAL = /^[1-6]\d{4}(?:\.\d+)?$/;
const IGNORED_WORD =
  /^(?:st|nd|rd|th|er|of|the|de|del|at|[年月日년월일]|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)$/;

/** Day 0 of Excel's and LibreOffice's calendar, for dates after February 1900. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;
const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export function isRealDay({ year, month, day }: CalendarDay): boolean {
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = month === 2 && isLeapYear ? 29 : (DAYS_IN_MONTH[month - 1] ?? 0);
  return year >= 1 && day >= 1 && day <= days;
}

/** Six digits are a date only in a field that is known to hold one: elsewhere they are any number. 111111 is filler. */
export function partSixDigits(text: string): string {
  return text.replace(/^\s*(?!1{6})(\d\d)(\d\d)(\d\d)\s*$/, "$1/$2/$3");
}

/** Every way to read the text, the given order first. A two-digit year is left as written. */
export function readingsOf(source: string, order: DateOrder): DateReading[] {
  if (source.length > LONGEST_DATE) return [];
  let text = visibleText(source).toLowerCase();
  if (SERIAL.test(text)) return [serialReading(Number.parseInt(text, 10))];
  if (text.includes(":") || text.endsWith("z")) text = text.replace(ZONE_ALONE, "").replace(TIME_OF_DAY, " ");
  if (text.startsWith("-")) return [];

  const numbers: string[] = [];
  let month: number | undefined;
  for (const piece of text.match(PIECES) ?? []) {
    if (piece.charAt(0) <= "9") numbers.push(piece);
    else if (!IGNORED_WORD.test(piece)) {
      if (month !== undefined) return [];
      month = monthOf(piece);
      if (month === undefined) return [];
    }
  }
  return month === undefined ? numericReadings(numbers, order) : namedMonthReadings(numbers, String(month));
}

function serialReading(serial: number): DateReading {
  const date = new Date(SERIAL_EPOCH + serial * DAY_MS);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  return { year, month, day, form: "serial", twoDigitYear: false };
}

function namedMonthReadings(numbers: string[], month: string): DateReading[] {
  const [first = "", second = ""] = numbers;
  // Spreadsheets show a month as Mar-80.
  if (numbers.length === 1 && Number(first) > 31) return reading("partial", first, month, "0");
  if (numbers.length !== 2) return [];
  return Number(first) > 31 ? reading("plain", first, month, second) : reading("plain", second, month, first);
}

function numericReadings(numbers: string[], order: DateOrder): DateReading[] {
  const [first = "", second = "", third = ""] = numbers;
  if (numbers.length === 3) {
    const startsWithYear = first.length === 4 || (Number(first) > 31 && third.length <= 2 && Number(third) <= 31);
    return startsWithYear ? reading("plain", first, second, third) : yearLast(first, second, third, order);
  }
  if (numbers.length === 2 && first.length === 4) return reading("partial", first, second, "0");
  if (numbers.length === 2 && second.length === 4) return reading("partial", second, first, "0");
  if (numbers.length !== 1) return [];
  if (first.length === 4) return reading("partial", first, "0", "0");
  return first.length === 8 ? unseparated(first, order) : [];
}

/** 19621208 or 12081962. No month is 13 to 20, so the two layouts never both give a real day since 1300. */
function unseparated(digits: string, order: DateOrder): DateReading[] {
  const yearFirst = reading("plain", digits.slice(0, 4), digits.slice(4, 6), digits.slice(6));
  if (!/^(?:1[3-9]|20)/.test(digits.slice(4))) return yearFirst;
  const others = yearLast(digits.slice(0, 2), digits.slice(2, 4), digits.slice(4), order);
  return others.some(isRealDay) || !/^(?:19|20)/.test(digits) ? others : yearFirst;
}

function yearLast(first: string, second: string, year: string, order: DateOrder): DateReading[] {
  const dayFirst = reading("dmy", year, second, first);
  const monthFirst = reading("mdy", year, first, second);
  return order === "dmy" ? dayFirst.concat(monthFirst) : monthFirst.concat(dayFirst);
}

function reading(form: DateReading["form"], year: string, month: string, day: string): DateReading[] {
  const twoDigitYear = year.length === 2;
  if ((year.length !== 4 && !twoDigitYear) || month.length > 2 || day.length > 2) return [];
  // Databases write an unknown day as zero.
  const isPartial = !twoDigitYear && Number(day) === 0 && (form === "plain" || Number(month) === 0);
  return [
    { year: Number(year), month: Number(month), day: Number(day), form: isPartial ? "partial" : form, twoDigitYear },
  ];
}

/** Gives a two-digit year the last century in which the day is not after `latest`. */
export function withCentury(date: DateReading, latest: CalendarDay): DateReading {
  if (!date.twoDigitYear) return date;
  const dated = { ...date, year: latest.year - (latest.year % 100) + date.year };
  if (isAfter(dated, latest)) dated.year -= 100;
  return dated;
}

export function isAfter(a: CalendarDay, b: CalendarDay): boolean {
  return (a.year - b.year || a.month - b.month || a.day - b.day) > 0;
}

export function calendarDayOf(date: Date): CalendarDay {
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}
