import { asc, sql } from "drizzle-orm";
import { uidList } from "../candidates/stored-records.js";
import type { Collection } from "../collections/collection.js";
import { touchedAfter } from "../master/change-log.js";
import { records } from "../master/tables.js";
import type { DiscoveryReport } from "../profile/discovery.js";
import { type Batches, runPass } from "../profile/run-pass.js";
import type { Pool } from "../threads/pool.js";
import { draftFor } from "./trials.js";

const CHANGES_PER_PAGE = 2000;

/** The cleaned records that were last written in a stretch of the change log, so each is in just one stretch. */
async function* writtenBetween({ database, id }: Collection, after: number, last: number): Batches {
  for (let from = after; from < last; from += CHANGES_PER_PAGE) {
    const to = Math.min(last, from + CHANGES_PER_PAGE);
    const touched = await touchedAfter(database, id, from, to - from);
    const where = sql`${records.uid} = any(${uidList(id, touched?.records ?? [])})
      and ${records.revision} > ${from}::bigint and ${records.revision} <= ${to}::bigint`;
    const columns = { source: records.record, options: records.options };
    yield { stored: await database.copyOut(columns, sql`${records} where ${where} order by ${asc(records.uid)}`) };
  }
}

/**
 * The values that the draft does not list, in the records of the latest `limit` changes before `before`. They are read
 * each time, so a decision takes a value off the queue at once and an erased person leaves nothing in it.
 */
export async function stewardQueue(
  pool: Pool,
  collection: Collection,
  { limit, before = Number.POSITIVE_INFINITY }: { limit: number; before?: number },
): Promise<DiscoveryReport> {
  const draft = await draftFor(collection);
  const mayQueue = Object.values(draft.document.domains ?? {}).some(({ closed, values }) => closed || values?.length);
  if (!mayQueue) return { records: 0, domains: [] };

  const last = Math.min(before - 1, (await collection.head()).lastChange);
  const after = Math.max(0, last - limit);
  const pass = { kind: "queue", spec: collection.engine.spec, draft } as const;
  const report = await runPass(pool, pass, writtenBetween(collection, after, last));
  if (after === 0) return report;
  return { ...report, domains: report.domains.map((domain) => ({ ...domain, exact: false })), next: after + 1 };
}
