import { and, eq, sql } from "drizzle-orm";
import type { Actor } from "../../access/grant.js";
import type { Collection } from "../../collections/collection.js";
import type { Collections } from "../../collections/collections.js";
import { collections, generations } from "../../collections/tables.js";
import type { Jobs } from "../../jobs/jobs.js";
import { erasedIdHashOf } from "../../master/ids.js";
import type { Revision } from "../../master/revision.js";
import type { Cause } from "../../master/save-revision.js";
import { changes, erasedIds, type RecordRow, recordFeatures } from "../../master/tables.js";
import { numberOf, uidOf } from "../../store/columns.js";
import { numberList, type Session } from "../../store/session.js";
import { isInAny, withFormerEntities } from "../changes.js";
import { isAboutAny } from "../decisions/decision-log.js";
import { edgesOf } from "../decisions/edges.js";
import { selectRecords } from "../rows.js";
import { decisions } from "../tables.js";
import { findPerson, findRecord, type Subject, type Trace } from "./find-traces.js";
import { scrubModels } from "./scrub-models.js";
import { scrubReplies } from "./scrub-replies.js";

export type Eraser = { collection: Collection; actor: Actor; jobs: Jobs; collections: Collections };

async function removeRecords(revision: Revision, rows: RecordRow[], cause: Cause): Promise<void> {
  const { session, head } = revision;
  const edges = edgesOf(rows);
  const ends = await selectRecords(session, head.id, [...new Set(edges.flatMap(({ a, b }) => [a, b]))]);
  for (const edge of edges) {
    const [a, b] = [ends.get(edge.a), ends.get(edge.b)];
    if (a && b) revision.decide(a, b, undefined, cause);
  }
  for (const row of rows) revision.remove(row, "erased", cause);
  await revision.settle();
}

/** An id that was deleted and now names someone else's record stays usable. */
async function suppressIds(revision: Revision, traces: Trace[]): Promise<void> {
  const { session, head } = revision;
  const inUse = await revision.rowsById(traces.map(({ id }) => id));
  const hashes = traces.filter(({ id }) => !inUse.has(id)).map(({ id }) => ({ hash: erasedIdHashOf(head.id, id) }));
  if (hashes.length > 0) await session.orm.insert(erasedIds).values(hashes).onConflictDoNothing();
  await session.orm.update(collections).set({ hasErasures: true }).where(eq(collections.id, head.id));
}

/** The log keeps its rows, so that cursors stay good, but no longer says whose they were. */
async function scrubLog(session: Session, traces: Trace[]): Promise<void> {
  const isTheirs = sql`${changes.recordNumber} = any(${numberList(traces.map(({ number }) => number))})`;
  const entities = await withFormerEntities(session, [...new Set(traces.map(({ entityUid }) => entityUid))], isTheirs);
  await session.orm
    .update(changes)
    .set({ recordId: null })
    .where(and(isInAny(entities), isTheirs));
}

async function dropFeatures(session: Session, collectionId: number, numbers: number[]): Promise<void> {
  const all = await session.orm
    .select({ id: generations.id })
    .from(generations)
    .where(eq(generations.collectionId, collectionId));
  const uids = all.flatMap(({ id }) => numbers.map((number) => uidOf(id, number)));
  await session.orm.delete(recordFeatures).where(sql`${recordFeatures.uid} = any(${numberList(uids)})`);
}

/** Returns whether a model was changed. */
async function eraseIn(revision: Revision, { rows, traces }: Subject, actor: Actor): Promise<boolean> {
  const { session, head } = revision;
  const stored = rows.map(({ uid }) => numberOf(uid));
  const view = await revision.near({ records: stored });
  const features = stored.map((record) => view.featuresOf(record).slice());
  await removeRecords(revision, rows, { actor: actor.id, reason: "erase" });

  const numbers = traces.map(({ number }) => number);
  const uids = numbers.map((number) => uidOf(head.id, number));
  await suppressIds(revision, traces);
  await scrubLog(session, traces);
  await dropFeatures(session, head.id, numbers);
  await scrubReplies(session, head.id, numbers);
  await session.orm.delete(decisions).where(isAboutAny(uids));
  return scrubModels(session, head.id, features);
}

/**
 * Job files are cleared outside the lock, before and after. Before, because once the records are gone a failed erasure
 * could not be tried again; after, for what a job wrote in between.
 */
async function erase(eraser: Eraser, find: (session: Session) => Promise<Subject>): Promise<void> {
  const { collection, actor, jobs } = eraser;
  await jobs.forget(collection.id, (await find(collection.database)).traces);
  const { traces, changedModels } = await collection.write(async (revision) => {
    const subject = await find(revision.session);
    return { ...subject, changedModels: await eraseIn(revision, subject, actor) };
  });
  await jobs.forget(collection.id, traces);
  if (changedModels) await eraser.collections.modelsChanged();
}

export const eraseEntity = (eraser: Eraser, entityId: string) =>
  erase(eraser, (session) => findPerson(session, eraser.collection.id, entityId));

/** Erases one record. The rest of its entity is resolved again, so what it bridged is split. */
export const eraseRecord = (eraser: Eraser, id: string) =>
  erase(eraser, (session) => findRecord(session, eraser.collection.id, id));
