import { boolean, integer, pgSequence, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { Indexing } from "../check/indexing.js";
import type { Model } from "../match/model.js";
import { instant, int8, jsonText } from "../store/columns.js";
import type { CollectionSettings } from "./settings.js";

/** A write locks its collection's row, so the counters here are gapless and in commit order. */
export const collections = pgTable("collections", {
  id: integer("id").primaryKey().generatedAlwaysAsIdentity(),
  name: text("name").notNull().unique(),
  settings: jsonText<CollectionSettings>("settings").notNull(),
  generation: integer("generation").notNull(),
  /** 0 is the built-in model. */
  modelVersion: integer("model_version").notNull().default(0),
  lastChange: int8("last_change").notNull().default(0),
  lastRecord: integer("last_record").notNull().default(0),
  lastEntity: integer("last_entity").notNull().default(0),
  recordCount: integer("record_count").notNull().default(0),
  entityCount: integer("entity_count").notNull().default(0),
  /** Until it is set, a store need not look for erased ids. */
  hasErasures: boolean("has_erasures").notNull().default(false),
});

/** What a set of features and keys was derived under. A collection's row names the one in use. */
export const generations = pgTable("generations", {
  id: integer("id").primaryKey().generatedAlwaysAsIdentity(),
  collectionId: integer("collection_id").notNull(),
  indexing: jsonText<Indexing>("indexing").notNull(),
  /** Set once it is out of use. Its rows are dropped when every replica has had time to move on. */
  retiredAt: instant("retired_at"),
});

export const models = pgTable(
  "models",
  {
    collectionId: integer("collection_id").notNull(),
    version: integer("version").notNull(),
    model: jsonText<Model>("model").notNull(),
    /** False when it knows only which values are common. */
    fitted: boolean("fitted").notNull(),
    note: text("note").notNull(),
    recordCount: integer("record_count").notNull(),
    createdAt: instant("created_at").notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.collectionId, table.version] })],
);

export const distinctSets = pgSequence("distinct_sets", { maxValue: 2 ** 31 - 1 });
