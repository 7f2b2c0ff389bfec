import { Problem } from "../../problem.js";

/** Each column's names, best first: OpenAddresses' own, then the usual ones and those of the Census's TIGER/Line. */
const SPELLINGS = {
  number: "number housenumber streetnumber addressnumber",
  street: "street streetname fullname",
  unit: "unit",
  city: "city town municipality",
  county: "district county",
  region: "region state province",
  postalCode: "postcode postalcode zip zipcode",
  latitude: "lat latitude y",
  longitude: "lon longitude lng long x",
  from: "from fromnumber low",
  to: "to tonumber high",
  parity: "parity",
  leftFrom: "lfromhn lfromadd",
  leftTo: "ltohn ltoadd",
  leftParity: "parityl",
  leftPostalCode: "zipl",
  rightFrom: "rfromhn rfromadd",
  rightTo: "rtohn rtoadd",
  rightParity: "parityr",
  rightPostalCode: "zipr",
};

export type Column = keyof typeof SPELLINGS;
/** The file's own name for each column that it has. */
export type ColumnMap = Partial<Record<Column, string>>;

const COLUMNS = new Map(
  Object.entries(SPELLINGS).flatMap(([column, names]) => names.split(" ").map((name) => [name, column as Column])),
);
const MOST_NAMES_SHOWN = 15;
const LONGEST_NAME_SHOWN = 40;

const bare = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");

export const isReferenceColumn = (name: string) => COLUMNS.has(bare(name));

export function mapColumns(names: string[]): ColumnMap {
  const byBareName = new Map(names.toReversed().map((name) => [bare(name), name]));
  const map: ColumnMap = {};
  for (const [spelling, column] of COLUMNS) map[column] ??= byBareName.get(spelling);
  return map;
}

export function refuseIfColumnsMissing(names: string[]): void {
  const { street, number, from, to, leftFrom, leftTo, rightFrom, rightTo } = mapColumns(names);
  const hasNumbers = number || (from && to) || (leftFrom && leftTo) || (rightFrom && rightTo);
  const missing = [...(street ? [] : ["STREET"]), ...(hasNumbers ? [] : ["NUMBER (or FROM and TO)"])];
  if (missing.length === 0) return;
  const found = names.slice(0, MOST_NAMES_SHOWN).map((name) => name.slice(0, LONGEST_NAME_SHOWN));
  throw new Problem(
    "unreadable-file",
    `The file has no column ${missing.join(" and no ")}. Its columns are: ${found.join(", ")}.`,
  );
}
