import { integer, pgTable, primaryKey, text, unique } from "drizzle-orm/pg-core";
import { instant, jsonText } from "../store/columns.js";
import type { KnowledgeDocument } from "./document.js";
import type { OutsideService } from "./outside/protocol.js";

export const knowledgeBases = pgTable("knowledge_bases", {
  name: text("name").primaryKey(),
  draft: jsonText<KnowledgeDocument>("draft").notNull(),
  /** A hash of the draft, which is its ETag. */
  draftTag: text("draft_tag").notNull(),
  /** What the draft extends, without a version. */
  draftParent: text("draft_parent"),
  /** The keys whose unpublished work is in the draft. */
  editors: jsonText<string[]>("editors").notNull(),
  updatedAt: instant("updated_at").notNull(),
  /** The version in use; 0 until the first is published. */
  version: integer("version").notNull(),
});
export type KnowledgeBaseRow = typeof knowledgeBases.$inferSelect;

const owner = () =>
  text("name")
    .notNull()
    .references(() => knowledgeBases.name, { onDelete: "cascade" });

/** A version never changes. */
export const knowledgeVersions = pgTable(
  "knowledge_versions",
  {
    /** Tells it from the same number of a deleted knowledge base of the same name. */
    id: integer("id").primaryKey().generatedAlwaysAsIdentity(),
    name: owner(),
    version: integer("version").notNull(),
    document: jsonText<KnowledgeDocument>("document").notNull(),
    tag: text("tag").notNull(),
    extends: text("extends"),
    /** The document with all that it inherited when it was published. */
    merged: jsonText<KnowledgeDocument>("merged").notNull(),
    note: text("note").notNull(),
    actor: text("actor").notNull(),
    publishedAt: instant("published_at").notNull().defaultNow(),
  },
  (table) => [unique().on(table.name, table.version)],
);

/** Kept apart from the document, which stewards edit and which may live in git. */
export const outsideServices = pgTable(
  "outside_services",
  { name: owner(), domain: text("domain").notNull(), service: jsonText<OutsideService>("service").notNull() },
  (table) => [primaryKey({ columns: [table.name, table.domain] })],
);
