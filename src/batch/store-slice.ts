import type { Revision } from "../master/revision.js";
import { type Put, type PutResult, storeRecords } from "../master/store-records.js";
import { Problem } from "../problem.js";
import type { StorableRow } from "./tasks/prepare-slice.js";

/** What became of a row. */
export type Placed = PutResult & { row: number };

/** Pairs rows with their results. An agent may replace any record and ids do not repeat, so a refusal is a fault. */
export function placedOf(rows: readonly StorableRow[], results: readonly (PutResult | Problem)[]): Placed[] {
  return rows.map(({ row }, at) => {
    const result = results[at];
    if (!result || result instanceof Problem) throw result;
    return { row, ...result };
  });
}

export async function storeSlice(
  revision: Revision,
  rows: readonly StorableRow[],
  origin: Pick<Put, "actor" | "reason" | "system" | "distinctSet">,
): Promise<Placed[]> {
  const puts = rows.map(({ id, storable }) => ({ ...origin, id, storable }));
  return placedOf(rows, (await storeRecords(revision, puts)).results);
}
