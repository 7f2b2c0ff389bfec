import { foldCompact } from "./text/fold.js";

/** What a list of people says in columns that are no standard field, but which tell relatives apart. */
export type PersonalColumns = { birthYear?: string; age?: string; sex?: string };

type Reading = { detail: keyof PersonalColumns; shape: RegExp };

const BIRTH_YEAR: Reading = { detail: "birthYear", shape: /^(?:1[5-9]|20)\d\d(?=(?:\.0)?$)/ };
const AGE: Reading = { detail: "age", shape: /^1?\d?\d(?=(?:\.0)?$)/ };
const SEX: Reading = { detail: "sex", shape: /^(?:m(?=(?:ale)?$)|f(?=(?:emale)?$))/i };

const READINGS = new Map([
  ...["birthyear", "yearofbirth", "yob", "birthyr", "yearborn"].map((name) => [name, BIRTH_YEAR] as const),
  ...["age", "ageyears"].map((name) => [name, AGE] as const),
  ...["sex", "gender", "sexcode", "gendercode"].map((name) => [name, SEX] as const),
]);

/** Parts the details from the columns that are left. Sex stays a column too, so that training weighs it. */
export function readPersonalColumns(columns: Map<string, string>): [PersonalColumns, left: [string, string][]] {
  const details: PersonalColumns = {};
  const left: [string, string][] = [];
  for (const column of columns) {
    const reading = READINGS.get(foldCompact(column[0]));
    const value = reading?.shape.exec(column[1])?.[0];
    if (reading && value) details[reading.detail] = value.toLowerCase();
    if (!value || reading === SEX) left.push(column);
  }
  return [details, left];
}
