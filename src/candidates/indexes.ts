import { randomBytes } from "node:crypto";
import type { Collections, OpenIndex } from "../collections/collections.js";
import type { Config } from "../config.js";
import type { Database } from "../store/database.js";
import { factOf } from "../store/facts.js";
import { indexKeysInDatabase } from "./database-keys.js";
import { EmbeddedIndex } from "./embedded-index.js";
import { MeilisearchFeeder } from "./meilisearch-feeder.js";
import { MeilisearchIndex } from "./meilisearch-index.js";
import { MeilisearchServer } from "./meilisearch-server.js";

/** The kind of candidate index that this installation uses. */
export type Indexes = {
  meilisearch?: MeilisearchServer;
  open: OpenIndex;
  /** Starts whatever must be fed in the background. */
  startFeeder(collections: Collections): MeilisearchFeeder | undefined;
};

export async function openIndexes(database: Database, { meiliUrl, meiliKey }: Config): Promise<Indexes> {
  if (!meiliUrl)
    return { open: (scope, head) => EmbeddedIndex.open(database, scope, head), startFeeder: () => undefined };
  await database.transaction(indexKeysInDatabase);
  const server = new MeilisearchServer(
    meiliUrl,
    meiliKey,
    await factOf(database, "installation", randomBytes(6).toString("hex")),
  );
  return {
    meilisearch: server,
    open: (scope, { lastChange }) => new MeilisearchIndex(database, server, scope, lastChange),
    startFeeder: (collections) => new MeilisearchFeeder(database, server, collections),
  };
}
