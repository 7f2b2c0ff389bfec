import { index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { FlatRecord } from "../check/cleaned.js";
import { collections } from "../collections/tables.js";
import { instant, int8, jsonText } from "../store/columns.js";
import type { EdgeChange } from "./decisions/edges.js";

const collectionId = () =>
  integer("collection_id")
    .notNull()
    .references(() => collections.id, { onDelete: "cascade" });

/** Golden values that a steward has fixed. A pin belongs to the record it came from, and moves with it. */
export const pins = pgTable(
  "pins",
  {
    recordUid: int8("record_uid").notNull(),
    slot: text("slot").notNull(),
    collectionId: collectionId(),
    /** As they were when pinned, so that an update of the record leaves them. */
    values: jsonText<FlatRecord>("values").notNull(),
    at: instant("at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.recordUid, table.slot] })],
);
export type PinRow = typeof pins.$inferSelect;

export const DECISION_KINDS = ["same", "different", "withdrawn", "merge", "split"] as const;

/** What stewards did, so that it can be listed and undone. The edges that now stand are on the records. */
export const decisions = pgTable(
  "decisions",
  {
    /** That of its first row in the change log. */
    uid: int8("uid").primaryKey(),
    collectionId: collectionId(),
    kind: text("kind", { enum: DECISION_KINDS }).notNull(),
    recordUids: int8("record_uids").array().notNull(),
    edges: jsonText<EdgeChange[]>("edges").notNull(),
    note: jsonText<string>("note"),
    actor: text("actor").notNull(),
    at: instant("at").notNull(),
    undoneAt: instant("undone_at"),
  },
  (table) => [index("decisions_by_record").using("gin", table.recordUids)],
);
export type DecisionRow = typeof decisions.$inferSelect;
