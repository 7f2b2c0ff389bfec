import { GIVEN_NAMES, KINDRED_NAMES } from "./nickname-table.js";
import { hashText, type Span } from "./span.js";

/** A listed given name. Names are numbered by their row of the table. */
export type GivenName = {
  /** The row that this is a full spelling of, if any. */
  spells: number | undefined;
  /** Every row that it may stand for. */
  rows: number[];
  /** The rows of kindred names that it, or a name that it stands for, is in. */
  kin: number[];
};

const HASH_MASK = 0x3fffffff;
let byHash: Map<number, GivenName> | undefined;

const wordsOf = (text: string) => text.trim().split(/\s+/);

function readTable(): Map<number, GivenName> {
  const names = new Map<number, GivenName>();
  const entryOf = (text: string) => {
    const hash = hashText(text) & HASH_MASK;
    const name = names.get(hash) ?? { spells: undefined, rows: [], kin: [] };
    names.set(hash, name);
    return name;
  };
  const kindred = KINDRED_NAMES.split(";").map(wordsOf);
  for (const [row, texts] of kindred.entries()) for (const text of texts) entryOf(text).kin.push(row);
  for (const [row, line] of GIVEN_NAMES.split(";").entries()) {
    const [spellings = [], shortForms = []] = line.split(":").map(wordsOf);
    const kin = spellings.flatMap((text) => entryOf(text).kin);
    for (const text of spellings) entryOf(text).spells = row;
    for (const name of [...spellings, ...shortForms].map(entryOf)) {
      name.rows.push(row);
      name.kin = [
        ...new Set([...name.kin, ...kin.filter((index) => spellings.some((text) => kindred[index]?.includes(text)))]),
      ];
    }
  }
  return names;
}

export function givenNameOf(text: Span): GivenName | undefined {
  byHash ??= readTable();
  return byHash.get(text.hash() & HASH_MASK);
}

function intersect(a: readonly number[] = [], b: readonly number[] = []): boolean {
  for (const row of a) if (b.includes(row)) return true;
  return false;
}

export const mayBeOneName = (a: GivenName | undefined, b: GivenName | undefined) => intersect(a?.rows, b?.rows);
export const areKindred = (a: GivenName | undefined, b: GivenName | undefined) => intersect(a?.kin, b?.kin);
