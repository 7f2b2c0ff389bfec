import { boolean, doublePrecision, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { Actor } from "../access/grant.js";
import type { Summary } from "../batch/summary.js";
import type { FileFacts } from "../batch/survey.js";
import { collections } from "../collections/tables.js";
import { bytes, instant, int8, jsonText } from "../store/columns.js";

export const JOB_STATES = ["queued", "running", "done", "failed", "cancelled"] as const;

export const jobs = pgTable(
  "jobs",
  {
    id: text("id").primaryKey(),
    collectionId: integer("collection_id")
      .notNull()
      .references(() => collections.id, { onDelete: "cascade" }),
    collection: text("collection").notNull(),
    kind: text("kind").notNull(),
    /** Jobs that change the master run one at a time in each collection, in order. */
    writes: boolean("writes").notNull(),
    /** No caller sees `receiving`, in which the file is being copied in. */
    state: text("state", { enum: ["receiving", ...JOB_STATES] }).notNull(),
    ownerKey: text("owner_key").notNull(),
    actor: jsonText<Actor>("actor").notNull(),
    system: text("system"),
    options: jsonText<object>("options").notNull(),
    file: jsonText<FileFacts>("file"),
    phase: text("phase"),
    progress: doublePrecision("progress").notNull().default(0),
    expectedAt: instant("expected_at"),
    checkpoint: jsonText<object>("checkpoint"),
    summary: jsonText<Summary>("summary"),
    report: jsonText<object>("report"),
    error: text("error"),
    /** The run that holds the lease. Every write of a run is conditional on it. */
    holder: text("holder"),
    leaseUntil: instant("lease_until"),
    /** Runs begun since the last checkpoint. */
    attempts: integer("attempts").notNull().default(0),
    /** Marks of the records erased while it was under way, which nothing that it saves may show. */
    erased: int8("erased").array().notNull().default([]),
    createdAt: instant("created_at").notNull().defaultNow(),
    startedAt: instant("started_at"),
    finishedAt: instant("finished_at"),
    expiresAt: instant("expires_at"),
    hasExpired: boolean("has_expired").notNull().default(false),
  },
  (table) => [
    index("jobs_by_state").on(table.state, table.createdAt),
    index("jobs_by_collection").on(table.collectionId),
    index("jobs_by_age").on(table.createdAt),
  ],
);
export type JobRow = typeof jobs.$inferSelect;

/** Rows as read; their full results; or, from an import, their `cleaned` lines and where they were `placed`. */
export const PARTS = ["input", "result", "cleaned", "placed"] as const;
export type Part = (typeof PARTS)[number];

export const jobSlices = pgTable(
  "job_slices",
  {
    jobId: text("job_id")
      .notNull()
      .references(() => jobs.id, { onDelete: "cascade" }),
    part: text("part", { enum: PARTS }).notNull(),
    firstRow: integer("first_row").notNull(),
    /** NDJSON, compressed. */
    packed: bytes("packed").notNull(),
    /** Marks of the stored records that it may show. */
    mentions: int8("mentions").array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.jobId, table.part, table.firstRow] })],
);
