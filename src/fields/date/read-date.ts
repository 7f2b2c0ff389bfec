import {
  type CalendarDay,
  calendarDayOf,
  type DateOrder,
  isRealDay,
  readingsOf,
  withCentury,
} from "./date-readings.js";

/** A two-digit year lies in the hundred years that end this far ahead, as in Java's SimpleDateFormat. */
const YEARS_AHEAD = 20;

/** Reads a real day in any usual spelling. `order` decides only where day and month could be either way round. */
export function readDate(text: string, order: DateOrder, today = new Date()): CalendarDay | undefined {
  const latest = calendarDayOf(today);
  latest.year += YEARS_AHEAD;
  const date = readingsOf(text, order)
    .map((reading) => withCentury(reading, latest))
    .find(isRealDay);
  return date && { year: date.year, month: date.month, day: date.day };
}
