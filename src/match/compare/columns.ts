import type { Profile } from "../profile.js";
import { alike, same } from "../text/similarity.js";
import { hashText, Span } from "../text/span.js";
import { different, type Field, type Level } from "./field.js";

export const COLUMN_COMPARISONS = ["value"] as const;
export type ColumnComparison = (typeof COLUMN_COMPARISONS)[number];

const EMPTY = new Span(new Uint8Array());

/** The comparison of a column that is no standard field. */
export function columnField(name: string, _comparison: ColumnComparison): Field {
  const nameHash = hashText(name);
  const valueIn = (record: Profile) => record.columnNamed(nameHash)?.value ?? EMPTY;
  const levels: Level[] = [
    { id: "same", m: 0.5, u: 0.5, agreement: "exact", holds: (a, b) => same(valueIn(a), valueIn(b)) },
    { id: "similar", m: 0.1, u: 0.1, agreement: "similar", holds: (a, b) => alike(valueIn(a), valueIn(b)) },
    different(0.4, 0.4),
  ];
  return { name: `column.${name}`, traits: ["column"], has: (record) => valueIn(record).length > 0, levels };
}
