import { storedIdOf } from "../master/ids.js";
import { markOf } from "./id-hash.js";
import type { ResultLine } from "./result-line.js";

type Mentioning = Pick<ResultLine, "id"> & Partial<Pick<ResultLine, "duplicates">>;

export function ownMarkOf({ id }: Pick<ResultLine, "id">, system: string | undefined): number | undefined {
  return id === undefined ? undefined : markOf(storedIdOf(id, system));
}

/** The marks of the stored records whose values these rows or results may show, so that erasure can find them. */
export function mentionsIn(lines: readonly Mentioning[], system: string | undefined): number[] {
  const marks = new Set<number>();
  for (const line of lines) {
    const own = ownMarkOf(line, system);
    if (own !== undefined) marks.add(own);
    for (const { recordId } of line.duplicates ?? []) marks.add(markOf(recordId));
  }
  return [...marks];
}
