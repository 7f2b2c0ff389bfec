import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { bytes, instant } from "./columns.js";

/** Facts about the installation, such as its id. */
export const facts = pgTable("facts", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

/** Uploads, results and reference files, in chunks, so that any replica can read them. */
export const blobChunks = pgTable(
  "blob_chunks",
  {
    blob: text("blob").notNull(),
    position: integer("position").notNull(),
    bytes: bytes("bytes").notNull(),
  },
  (table) => [primaryKey({ columns: [table.blob, table.position] })],
);

/** Duties that one replica at a time performs. */
export const leases = pgTable("leases", {
  duty: text("duty").primaryKey(),
  holder: text("holder").notNull(),
  until: instant("until").notNull(),
});
