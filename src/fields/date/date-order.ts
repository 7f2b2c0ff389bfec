import { type DateOrder, isRealDay, partSixDigits, readingsOf } from "./date-readings.js";

/** The United States, its territories and associated states, and the Philippines. */
const MONTH_FIRST_COUNTRIES = new Set(["US", "AS", "GU", "MP", "PR", "UM", "VI", "FM", "MH", "PW", "PH"]);

export function dateOrderIn(country: string): DateOrder {
  return MONTH_FIRST_COUNTRIES.has(country) ? "mdy" : "dmy";
}

/** What a column's values prove: 25/12/1980 is a real day in one order only. Undefined when no value tells. */
export function dateOrderOf(values: Iterable<string>): DateOrder | "mixed" | undefined {
  let proven: DateOrder | undefined;
  for (const value of values) {
    const readings = readingsOf(partSixDigits(value), "dmy");
    const [only, rival] = readings.filter((date) => isRealDay({ ...date, year: date.year || 2000 }));
    if (rival || (only?.form !== "dmy" && only?.form !== "mdy")) continue;
    if (proven && proven !== only.form) return "mixed";
    proven = only.form;
  }
  return proven;
}
