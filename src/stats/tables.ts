import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { int8 } from "../store/columns.js";

export type Measure = "checks" | "reasons" | "duplicates" | "latencies" | "linked";

/** Counts by step of time, to which every replica adds. No row holds a record's values. */
export const counts = pgTable(
  "counts",
  {
    collectionId: integer("collection_id").notNull(),
    /** The step's length, and its start since 1970, in seconds. */
    grain: integer("grain").notNull(),
    start: int8("start").notNull(),
    measure: text("measure").$type<Measure>().notNull(),
    /** Empty for the measures that are not kept by key. */
    keyId: text("key_id").notNull(),
    value: text("value").notNull(),
    count: int8("count").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.collectionId, table.grain, table.start, table.measure, table.keyId, table.value] }),
  ],
);
export type CountRow = typeof counts.$inferSelect;
