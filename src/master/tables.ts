import { sql } from "drizzle-orm";
import { doublePrecision, index, integer, pgTable, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import { bytes, instant, int8 } from "../store/columns.js";

// Every uid is `uidOf(collection, number)`, except that features belong to an index generation.

export const records = pgTable(
  "records",
  {
    uid: int8("uid").primaryKey(),
    collectionId: integer("collection_id").notNull(),
    /** The caller's id, after `system:` if there is a system. */
    id: text("id").notNull(),
    entityUid: int8("entity_uid").notNull(),
    /** As received. This and the next two are JSON text. */
    source: text("source").notNull(),
    /** The answers and date order that it was cleaned with, if any. */
    options: text("options"),
    record: text("record").notNull(),
    verdict: text("verdict", { enum: ["accept", "confirm", "reject"] }).notNull(),
    system: text("system"),
    observedAt: instant("observed_at"),
    updatedAt: instant("updated_at").notNull(),
    /** Set by an update, after which neither of those may tell how recent the values are. See `seenAtOf`. */
    seenAt: instant("seen_at"),
    /** The change that last wrote its values. */
    revision: int8("revision").notNull(),
    /** The key that first stored it. */
    ownerKey: text("owner_key").notNull(),
    distinctSet: integer("distinct_set").notNull(),
    /** The numbers of the records that a person has decided are the same, and different. */
    sameAs: integer("same_as").array(),
    differentFrom: integer("different_from").array(),
  },
  (table) => [
    uniqueIndex("records_by_id").on(table.id, table.collectionId),
    index("records_by_entity").on(table.entityUid),
    index("records_flagged").on(table.uid).where(sql`${table.verdict} <> 'accept'`),
  ],
);
export type RecordRow = typeof records.$inferSelect;

/** How recent a record's values are. */
export const seenAtOf = ({ seenAt, observedAt, updatedAt }: RecordRow) => seenAt ?? observedAt ?? updatedAt;

export const recordFeatures = pgTable("record_features", {
  uid: int8("uid").primaryKey(),
  features: bytes("features").notNull(),
  /** Salted by generation. They are indexed only where the embedded index is not in use. */
  keys: int8("keys").array().notNull(),
});

export const CHANGE_KINDS = ["created", "updated", "deleted", "erased", "merged", "split", "decided"] as const;

/** The change log and audit trail: a row each time a record changes or moves. It holds ids, never values. */
export const changes = pgTable(
  "changes",
  {
    uid: int8("uid").primaryKey(),
    kind: text("kind", { enum: CHANGE_KINDS }).notNull(),
    recordNumber: integer("record_number").notNull(),
    recordId: text("record_id"),
    entityUid: int8("entity_uid").notNull(),
    /** Where a merged or split record was before. */
    formerEntityUid: int8("former_entity_uid"),
    at: instant("at").notNull(),
    /** A key's id. */
    actor: text("actor").notNull(),
    reason: text("reason").notNull(),
    modelVersion: integer("model_version").notNull(),
  },
  (table) => [
    index("changes_by_entity").on(table.entityUid),
    index("changes_by_former_entity").on(table.formerEntityUid).where(sql`${table.formerEntityUid} is not null`),
  ],
);
export type ChangeRow = typeof changes.$inferSelect;

export const retiredEntities = pgTable("retired_entities", {
  uid: int8("uid").primaryKey(),
  successorUid: int8("successor_uid").notNull(),
});

/** Pairs of records, in different entities, that may be the same. */
export const possiblePairs = pgTable(
  "possible_pairs",
  {
    /** The later of the two. */
    aUid: int8("a_uid").notNull(),
    bUid: int8("b_uid").notNull(),
    weight: doublePrecision("weight").notNull(),
  },
  (table) => [primaryKey({ columns: [table.aUid, table.bUid] }), index("possible_pairs_by_b").on(table.bUid)],
);

/** Hashes of erased records' ids, so that importing them again does not bring them back. */
export const erasedIds = pgTable("erased_ids", { hash: text("hash").primaryKey() });

/** Replies to requests that carried an `Idempotency-Key`. */
export const replies = pgTable(
  "replies",
  {
    /** A hash of the API key's id, the collection and the caller's key. */
    slot: text("slot").primaryKey(),
    collectionId: integer("collection_id").notNull(),
    requestHash: text("request_hash").notNull(),
    reply: text("reply").notNull(),
    /** The records whose values the reply shows, so that erasure can find it. */
    recordNumbers: integer("record_numbers").array().notNull(),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [
    index("replies_by_expiry").on(table.expiresAt),
    index("replies_by_record").using("gin", table.recordNumbers),
  ],
);
