import { type SQL, sql } from "drizzle-orm";
import { type Document, keyQuery, MARKER, type MeilisearchServer } from "../../candidates/meilisearch-server.js";
import { uidList } from "../../candidates/stored-records.js";
import type { Collection } from "../../collections/collection.js";
import { touchedAfter } from "../../master/change-log.js";
import type { Head } from "../../master/revision.js";
import { records } from "../../master/tables.js";
import { keysOf } from "../../match/keys.js";
import { nominate } from "../../match/nominate.js";
import { numberOf, uidOf } from "../../store/columns.js";
import type { Haystack } from "./rank-task.js";

/** The records that one search ranks. `isComplete` turns false if some that might fit were passed over. */
export type Sweep = { collection: Collection; head: Head; text: string; isComplete: boolean };

const RECORDS_PER_TASK = 25_000;
const RECORDS_PER_READ = 2000;
const MOST_NOMINATED = 300;
const MOST_UNINDEXED = 5000;
const MOST_SCAN_MS = 1500;

async function read({ collection }: Sweep, where: SQL): Promise<Haystack> {
  const { uid, entityUid, record } = records;
  const rows = await collection.database.copyOut({ uid, entityUid, record }, sql`${records} where ${where}`);
  return {
    records: rows.map((row) => ({ number: numberOf(row.uid), entity: numberOf(row.entityUid), record: row.record })),
  };
}

/** The holders of the text's match keys, were it a name, a phone number or an email address. */
async function holdersOfKeys({ collection: { engine, index }, text }: Sweep): Promise<number[]> {
  const keys = ["name", "phone", "email"].flatMap((field) => keysOf(engine.prepare({ [field]: text }).features));
  return [...nominate(await index.forCheck({ keys }), keys)];
}

/** Nothing, when Meilisearch is away or has lost the index. */
async function askMeilisearch({ head, text }: Sweep, server: MeilisearchServer) {
  const indexUid = server.indexNameOf(head);
  // The marker is read first, so that it cannot be ahead of what the text was searched in.
  const queries = [
    { indexUid, ...keyQuery([]) },
    { indexUid, q: text, matchingStrategy: "all" as const, attributesToRetrieve: ["number"], limit: MOST_NOMINATED },
  ];
  const reply = await server.searcher.multiSearch({ queries }).catch(() => undefined);
  const [marker = [], hits = []] = reply?.results.map((result) => result.hits as Document[]) ?? [];
  const lastChange = marker.find(({ number }) => number === MARKER)?.lastChange;
  return lastChange === undefined ? undefined : { numbers: hits.map(({ number }) => number), lastChange };
}

async function* newestFirst(sweep: Sweep): AsyncGenerator<Haystack> {
  const { id, lastRecord } = sweep.head;
  const deadline = Date.now() + MOST_SCAN_MS;
  let last = lastRecord;
  for (; last > 0 && Date.now() < deadline; last -= RECORDS_PER_READ) {
    const first = Math.max(1, last - RECORDS_PER_READ + 1);
    yield await read(sweep, sql`${records.uid} between ${uidOf(id, first)} and ${uidOf(id, last)}`);
  }
  if (last > 0) sweep.isComplete = false;
}

/** What Meilisearch nominates and what it has yet to index. Without it, as much as can be read in a moment. */
export async function* fromServers(sweep: Sweep, server: MeilisearchServer): AsyncGenerator<Haystack> {
  const { collection, head } = sweep;
  const [holders, nominated] = await Promise.all([holdersOfKeys(sweep), askMeilisearch(sweep, server)]);
  const late = nominated && (await touchedAfter(collection.database, head.id, nominated.lastChange, MOST_UNINDEXED));
  const numbers = [...holders, ...(nominated?.numbers ?? []), ...(late?.records ?? [])];
  yield await read(sweep, sql`${records.uid} = any(${uidList(head.id, numbers)})`);
  if (!nominated || (late && late.lastChange < head.lastChange)) yield* newestFirst(sweep);
}

/** The whole embedded index, newest first, in ranges short enough for other work on the pool to go between them. */
export async function* fromMemory({ collection, head }: Sweep): AsyncGenerator<Haystack> {
  const lent = await collection.index.lend(async () => []);
  if (!("buffers" in lent)) throw new Error("The embedded index lends its memory");
  for (let last = head.lastRecord; last > 0; last -= RECORDS_PER_TASK) {
    yield { buffers: lent.buffers, after: Math.max(0, last - RECORDS_PER_TASK), last };
  }
}
