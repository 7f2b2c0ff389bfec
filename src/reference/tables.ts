import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant, int8, jsonText } from "../store/columns.js";
import type { LoadReport } from "./file/load-report.js";

export const referenceSets = pgTable("reference_sets", {
  /** The blob that holds the set's image. Every load has its own. */
  blob: text("blob").primaryKey(),
  /** Null until the image is stored whole, and the set takes the name over. */
  name: text("name").unique(),
  imageVersion: integer("image_version").notNull(),
  bytes: int8("bytes").notNull(),
  report: jsonText<LoadReport>("report").notNull(),
  loadedAt: instant("loaded_at").notNull().defaultNow(),
});
