import { Engine, type EngineSpec, type Storable } from "../check/engine.js";
import type { RecordRow } from "../master/tables.js";
import { defineTask } from "../threads/pool.js";

export type Recleaned = Pick<RecordRow, "id" | "revision"> & { storable: Storable };

/** Cleans stored records again from what was received, and returns those that come out differently. */
export default defineTask("knowledge/reclean-task", (spec: EngineSpec, rows: RecordRow[]): Recleaned[] =>
  rows.flatMap((row) => {
    const storable = Engine.of(spec).storableAgain(row);
    const isSame = storable.record === row.record && storable.verdict === row.verdict;
    return isSame ? [] : [{ id: row.id, revision: row.revision, storable }];
  }),
);
