import { pgTable, text } from "drizzle-orm/pg-core";
import { instant, jsonText } from "../store/columns.js";
import type { Grant } from "./grant.js";

export const apiKeys = pgTable("api_keys", {
  id: text("id").primaryKey(),
  /** SHA-256. A key is 256 random bits, so a slow hash would add nothing. */
  hash: text("hash").notNull().unique(),
  grant: jsonText<Grant>("grant").notNull(),
  createdAt: instant("created_at").notNull().defaultNow(),
});
