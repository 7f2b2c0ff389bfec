import { saltedKeys } from "../candidates/stored-records.js";
import { Engine, type EngineSpec } from "../check/engine.js";
import type { RecordRow, recordFeatures } from "../master/tables.js";
import { numberOf, uidOf } from "../store/columns.js";
import { defineTask } from "../threads/pool.js";

/** Derives stored records' features and keys under another generation. */
export default defineTask(
  "collections/derive-features",
  (spec: EngineSpec, rows: Pick<RecordRow, "uid" | "source" | "options">[]): (typeof recordFeatures.$inferSelect)[] =>
    rows.map((row) => {
      const { features, keys } = Engine.of(spec).storableAgain(row);
      return { uid: uidOf(spec.generation, numberOf(row.uid)), features, keys: saltedKeys(spec.generation, keys) };
    }),
);
