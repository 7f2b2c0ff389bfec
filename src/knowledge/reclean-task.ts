import { type CheckOptions, Engine, type EngineSpec, type Storable } from "../check/engine.js";
import type { RecordRow } from "../master/tables.js";
import { defineTask } from "../threads/pool.js";

export type Recleaned = Pick<RecordRow, "id" | "revision"> & { storable: Storable };

/** Cleans stored records again from what was received, and returns those that come out differently. */
export default defineTask("knowledge/reclean-task", (spec: EngineSpec, rows: RecordRow[]): Recleaned[] =>
  rows.flatMap((row) => {
    const options: CheckOptions = JSON.parse(row.options ?? "{}");
    // A detached service's corrections go. Those of one that is only failing stay.
    const kept = options.kept?.filter(({ domain }) => spec.findings?.has(domain));
    const storable = Engine.of(spec).storable(JSON.parse(row.source), { ...options, kept });
    const isSame = storable.record === row.record && storable.verdict === row.verdict;
    return isSame ? [] : [{ id: row.id, revision: row.revision, storable }];
  }),
);
