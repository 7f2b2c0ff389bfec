import { storedIdOf } from "../master/ids.js";
import { markOf } from "./id-hash.js";
import type { ResultLine } from "./result-line.js";

type Mentioning = Pick<ResultLine, "id" | "record"> & Partial<Pick<ResultLine, "duplicates">>;

/** A row with no id is known by its values, which are those of the record that it may later be stored as. */
export function ownMarkOf({ id, record }: Pick<ResultLine, "id" | "record">, system: string | undefined): number {
  return markOf(id === undefined ? JSON.stringify(record) : storedIdOf(id, system));
}

/** The marks of the stored records whose values these rows or results may show, so that erasure can find them. */
export function mentionsIn(lines: readonly Mentioning[], system: string | undefined): number[] {
  const marks = new Set<number>();
  for (const line of lines) {
    marks.add(ownMarkOf(line, system));
    for (const { recordId } of line.duplicates ?? []) marks.add(markOf(recordId));
  }
  return [...marks];
}
