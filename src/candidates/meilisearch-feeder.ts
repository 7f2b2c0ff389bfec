import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { type EnqueuedTaskPromise, type Index, MeilisearchApiError } from "meilisearch";
import type { Cleaner } from "../check/cleaner.js";
import type { Collections } from "../collections/collections.js";
import { collections } from "../collections/tables.js";
import { touchedAfter } from "../master/change-log.js";
import { searchableTextOf } from "../master/searchable-text.js";
import { keysOf } from "../match/keys.js";
import type { Database } from "../store/database.js";
import { Lease } from "../store/leases.js";
import { type Repeating, repeat } from "../threads/repeat.js";
import type { CandidateIndex, IndexScope } from "./candidate-index.js";
import {
  type Document,
  keyQuery,
  MARKER,
  MARKER_KEY,
  type MeilisearchServer,
  MOST_HITS,
} from "./meilisearch-server.js";
import { selectIndexed, uidList } from "./stored-records.js";

type FedCollection = IndexScope & { lastChange: number; cleaner: Cleaner; index: CandidateIndex };

const PAUSE_MS = 500;
const CHANGES_PER_TASK = 50_000;
/** Meilisearch refuses a body over 100 MB, and its hosted service over 20. A read of the largest records is 6 MB. */
const TEXT_BYTES_PER_TASK = 8 * 2 ** 20;
const CHANGES_PER_READ = 100;
/** Shutting down does not wait long for a Meilisearch that has stopped answering. */
const CLOSE_PATIENCE_MS = 2000;
const TASK_POLL_MS = 100;
/** How often an index with no new writes is looked at, in case Meilisearch has lost it. */
const VERIFY_MS = 5000;
const LOST = ["index_not_found", "invalid_search_filter"];
const SETTINGS = {
  filterableAttributes: ["keys"],
  searchableAttributes: ["text"],
  pagination: { maxTotalHits: MOST_HITS },
};

/** Feeds Meilisearch from the change log. One replica at a time is elected to do so. */
export class MeilisearchFeeder {
  private readonly lease: Lease;
  private readonly rounds: Repeating[];
  private readonly fed = new Map<number, { lastChange: number; at: number }>();

  constructor(
    private readonly database: Database,
    private readonly server: MeilisearchServer,
    private readonly collections: Collections,
  ) {
    this.lease = new Lease(database, "meilisearch feeder");
    this.rounds = [
      repeat("Feeding Meilisearch", PAUSE_MS, (signal) => this.round(signal)),
      repeat("Following the other replicas' writes", PAUSE_MS, () => this.tellIndexes()),
    ];
  }

  /** How far Meilisearch has read a collection's log; nothing if the index is missing or unusable. */
  async lastChangeIn(scope: IndexScope): Promise<number | undefined> {
    try {
      return (await this.indexOf(scope).search(null, keyQuery([]))).hits[0]?.lastChange;
    } catch (error) {
      if (error instanceof MeilisearchApiError && LOST.includes(error.cause?.code ?? "")) return undefined;
      throw error;
    }
  }

  async drop(generation: number): Promise<void> {
    await this.server.feeder.deleteIndex(this.server.indexNameOf({ generation }));
    this.fed.delete(generation);
  }

  async close(): Promise<void> {
    const stopped = Promise.all(this.rounds.map((rounds) => rounds.stop()));
    await Promise.race([stopped, sleep(CLOSE_PATIENCE_MS, undefined, { ref: false })]);
    await this.lease.release().catch(() => undefined);
  }

  private indexOf(scope: IndexScope): Index<Document> {
    return this.server.feeder.index(this.server.indexNameOf(scope));
  }

  /** Every replica must know how far behind Meilisearch is, also when another replica did the writing. */
  private async tellIndexes(): Promise<void> {
    for (const { index, lastChange } of await this.fedCollections()) await index.catchUp(this.database, lastChange);
  }

  /** A collection that cannot be fed holds up no other. */
  private async round(signal: AbortSignal): Promise<void> {
    if (!(await this.lease.hold())) return;
    const failures: unknown[] = [];
    for (const collection of await this.fedCollections()) {
      const fed = this.fed.get(collection.generation);
      const isFresh = fed?.lastChange === collection.lastChange && Date.now() - fed.at < VERIFY_MS;
      if (isFresh || collection.lastChange === 0 || signal.aborted) continue;
      await this.feed(collection, signal).catch((error) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  private async fedCollections(): Promise<FedCollection[]> {
    const loaded = new Map(this.collections.all().map((collection) => [collection.id, collection]));
    const { id, generation, lastChange } = collections;
    const heads = await this.database.orm.select({ collectionId: id, generation, lastChange }).from(collections);
    return heads.flatMap((head) => {
      const collection = loaded.get(head.collectionId);
      return collection ? [{ ...head, cleaner: collection.engine.cleaner, index: collection.index }] : [];
    });
  }

  private async feed(collection: FedCollection, signal: AbortSignal): Promise<void> {
    const index = this.indexOf(collection);
    let from = await this.lastChangeIn(collection);
    // An index that is ahead of the log outlived a restore of the database.
    if (from === undefined || from > collection.lastChange) {
      await this.drop(collection.generation);
      await this.server.feeder.createIndex(index.uid, { primaryKey: "number" });
      await this.finish(index.updateSettings(SETTINGS), signal);
      await this.finish(index.addDocuments([{ number: MARKER, keys: [MARKER_KEY], lastChange: 0 }]), signal);
      from = 0;
    }
    const { documents, removed, lastChange } = await this.read(collection, from, collection.lastChange);
    if (removed.length > 0) await this.finish(index.deleteDocuments(removed), signal);
    if (lastChange > from && (await this.lease.hold())) {
      // The marker's key is not sent again: if the index has been emptied meanwhile, it is not found, and all is rebuilt.
      const marker = { number: MARKER, lastChange };
      await this.finish(index.updateDocuments([...documents, marker], { primaryKey: "number" }), signal);
    }
    this.fed.set(collection.generation, { lastChange, at: Date.now() });
  }

  private async read(collection: FedCollection, from: number, to: number) {
    const documents = new Map<number, Document>();
    const removed: number[] = [];
    let [lastChange, bytes] = [from, 0];
    while (lastChange < Math.min(to, from + CHANGES_PER_TASK) && bytes < TEXT_BYTES_PER_TASK) {
      const touched = await touchedAfter(this.database, collection.collectionId, lastChange, CHANGES_PER_READ);
      if (!touched) break;
      const where = sql`r.uid = any(${uidList(collection.collectionId, touched.records)})`;
      const absent = new Set(touched.records);
      for (const { number, features, record } of await selectIndexed(this.database, collection, where)) {
        const text = searchableTextOf(JSON.parse(record), collection.cleaner);
        documents.set(number, { number, keys: keysOf(features), text });
        bytes += Buffer.byteLength(text);
        absent.delete(number);
      }
      // It may have been read a moment ago, just before it was deleted.
      for (const number of absent) documents.delete(number);
      removed.push(...absent);
      lastChange = touched.lastChange;
    }
    return { documents: [...documents.values()], removed, lastChange };
  }

  /** Meilisearch accepts a task at once, and may fail it later. */
  private async finish(enqueued: EnqueuedTaskPromise, signal: AbortSignal): Promise<void> {
    const { taskUid } = await enqueued;
    for (;;) {
      const { status, error } = await this.server.feeder.tasks.getTask(taskUid);
      if (status === "succeeded") return;
      if (status === "failed" || status === "canceled") throw new Error(`A Meilisearch task ${status}: ${error?.code}`);
      await this.lease.hold();
      await sleep(TASK_POLL_MS, undefined, { signal });
    }
  }
}
