import { GIVEN_NAMES } from "./nickname-table.js";
import { hashText, type Span } from "./span.js";

/** A listed given name. Names are numbered by their row of the table. */
export type GivenName = {
  /** The row that this is a full spelling of, if any. */
  spells: number | undefined;
  /** Every row that it may stand for. */
  rows: number[];
  /** The first letter of each of those rows' names: Bob is filed under R. */
  initials: number[];
};

const HASH_MASK = 0x3fffffff;
let byHash: Map<number, GivenName> | undefined;

function readTable(): Map<number, GivenName> {
  const names = new Map<number, GivenName>();
  for (const [row, line] of GIVEN_NAMES.split(";").entries()) {
    const [spellings = [], shortForms = []] = line.split(":").map((part) => part.trim().split(/\s+/));
    for (const text of [...spellings, ...shortForms]) {
      const hash = hashText(text) & HASH_MASK;
      const name = names.get(hash) ?? { spells: undefined, rows: [], initials: [] };
      if (spellings.includes(text)) name.spells = row;
      name.rows.push(row);
      name.initials.push(line.trim().charCodeAt(0));
      names.set(hash, name);
    }
  }
  return names;
}

export function givenNameOf(text: Span): GivenName | undefined {
  byHash ??= readTable();
  return byHash.get(text.hash() & HASH_MASK);
}

export function mayBeOneName(a: GivenName | undefined, b: GivenName | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  for (const row of a.rows) if (b.rows.includes(row)) return true;
  return false;
}
