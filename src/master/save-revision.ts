import { sql } from "drizzle-orm";
import type { Committed } from "../candidates/candidate-index.js";
import { indexedRecordIn, saltedKeys, uidList } from "../candidates/stored-records.js";
import type { Storable } from "../check/engine.js";
import { numberOf, uidOf } from "../store/columns.js";
import type { Session } from "../store/session.js";
import type { Placement } from "./placement.js";
import type { Head } from "./revision.js";
import {
  type ChangeRow,
  changes,
  possiblePairs,
  type RecordRow,
  recordFeatures,
  records,
  retiredEntities,
} from "./tables.js";

/** Who changed something, and why, for the audit trail. The reason must hold no record's values. */
export type Cause = { actor: string; reason: string };

export type Edit = {
  kind: Exclude<ChangeRow["kind"], "merged" | "split">;
  row: RecordRow;
  /** Set when the record's values are new. */
  content?: Storable;
  cause: Cause;
};

type Change = {
  head: Readonly<Head>;
  now: Date;
  edits: ReadonlyMap<number, Edit>;
  placement: Placement;
  cause: Cause | undefined;
};

const isRemoval = ({ kind }: Edit) => kind === "deleted" || kind === "erased";

/** The stored records that ended in another entity, with the new one. */
function movesIn({ view, formerEntities }: Placement): Map<number, number> {
  const moved = new Map<number, number>();
  for (const [record, former] of formerEntities) {
    if (view.has(record) && view.entityOf(record) !== former) moved.set(record, view.entityOf(record));
  }
  return moved;
}

/** Also gives each edited row its entity and revision. */
function logOf({ head, now, edits, placement, cause }: Change, moved: Map<number, number>): ChangeRow[] {
  const { view, formerEntities, successors } = placement;
  const log: ChangeRow[] = [];
  const append = (
    kind: ChangeRow["kind"],
    record: number,
    recordId: string | null,
    entity: number,
    why: Cause,
    former?: number,
  ) =>
    log.push({
      uid: uidOf(head.id, head.lastChange + log.length + 1),
      kind,
      recordNumber: record,
      recordId,
      entityUid: uidOf(head.id, entity),
      formerEntityUid: former === undefined ? null : uidOf(head.id, former),
      at: now,
      actor: why.actor,
      reason: why.reason,
      modelVersion: head.modelVersion,
    });

  const causes = new Map<number, Cause>();
  for (const [record, edit] of edits) {
    const former = numberOf(edit.row.entityUid);
    const entity = isRemoval(edit) ? former : view.entityOf(record);
    append(edit.kind, record, edit.kind === "erased" ? null : edit.row.id, entity, edit.cause);
    edit.row.entityUid = uidOf(head.id, entity);
    if (edit.content) edit.row.revision = head.lastChange + log.length;
    if (moved.size > 0) causes.set(former, edit.cause).set(entity, edit.cause);
  }
  for (const [record, entity] of moved) {
    const former = formerEntities.get(record) ?? entity;
    const why = causes.get(entity) ?? causes.get(former) ?? cause ?? { actor: "system", reason: "resolved" };
    append(successors.has(former) ? "merged" : "split", record, view.idOf(record), entity, why, former);
  }
  return log;
}

async function saveRecords(session: Session, { head, edits }: Change, moved: Map<number, number>): Promise<void> {
  const all = [...edits.values()];
  const numbersOf = (some: Edit[]) => some.map(({ row }) => numberOf(row.uid));
  const stored = all.filter(({ kind }) => kind !== "created");
  if (stored.length > 0) {
    const outdated = numbersOf(stored.filter(({ kind }) => kind !== "decided"));
    await session.rows(sql`
      with gone as (delete from records where uid = any(${uidList(head.id, numbersOf(stored))})),
        unpinned as (delete from pins where record_uid = any(${uidList(head.id, numbersOf(stored.filter(isRemoval)))}))
      delete from record_features where uid = any(${uidList(head.generation, outdated)})`);
  }
  const kept = all.filter((edit) => !isRemoval(edit));
  await session.copyIn(
    records,
    kept.map(({ row }) => row),
  );
  await session.copyIn(
    recordFeatures,
    kept.flatMap(({ row, content }) => {
      if (!content) return [];
      const keys = saltedKeys(head.generation, content.keys);
      return [{ uid: uidOf(head.generation, numberOf(row.uid)), features: content.features, keys }];
    }),
  );

  const others = [...moved].filter(([record]) => !edits.has(record));
  if (others.length === 0) return;
  const uids = uidList(
    head.id,
    others.map(([record]) => record),
  );
  await session.rows(sql`
    update records set entity_uid = moved.entity_uid
    from unnest(${uids}, ${uidList(
      head.id,
      others.map(([, entity]) => entity),
    )}) as moved (uid, entity_uid)
    where records.uid = moved.uid and records.uid = any(${uids})`);
}

export function savePossiblePairs(session: Session, collectionId: number, pairs: Placement["possible"]): Promise<void> {
  const rows = pairs.map(({ a, b, weight }) => {
    const row = { aUid: uidOf(collectionId, Math.max(a, b)), bUid: uidOf(collectionId, Math.min(a, b)), weight };
    return [`${row.aUid} ${row.bUid}`, row] as const;
  });
  return session.copyIn(possiblePairs, [...new Map(rows).values()]);
}

async function replacePossiblePairs(session: Session, { head, placement }: Change): Promise<void> {
  const { resolved } = placement;
  const outdated = [...placement.formerEntities.keys()].filter(
    (record) => resolved.has(record) || !placement.view.has(record),
  );
  if (outdated.length > 0) {
    const uids = uidList(head.id, outdated);
    await session.rows(sql`delete from possible_pairs where a_uid = any(${uids}) or b_uid = any(${uids})`);
  }
  // A pair of two records that were not resolved here is on file already.
  await savePossiblePairs(
    session,
    head.id,
    placement.possible.filter(({ a, b }) => resolved.has(a) || resolved.has(b)),
  );
}

/** Writes a settled revision. Returns what the index must learn, and the collection's new counters. */
export async function saveRevision(session: Session, change: Change) {
  const { head, edits, placement } = change;
  const moved = movesIn(placement);
  const log = logOf(change, moved);
  await saveRecords(session, change, moved);
  await session.copyIn(changes, log);
  await replacePossiblePairs(session, change);
  await session.copyIn(
    retiredEntities,
    [...placement.successors].map(([entity, successor]) => ({
      uid: uidOf(head.id, entity),
      successorUid: uidOf(head.id, successor),
    })),
  );

  const committed: Committed = {
    fromChange: head.lastChange,
    toChange: head.lastChange + log.length,
    written: [],
    moved,
    removed: [],
  };
  let recordCount = head.recordCount;
  for (const [record, edit] of edits) {
    if (isRemoval(edit)) committed.removed.push(record);
    else committed.written.push(indexedRecordIn(edit.row, placement.view.featuresOf(record)));
    if (edit.kind === "created") recordCount += 1;
  }
  const counters = {
    lastChange: committed.toChange,
    lastEntity: placement.lastEntity,
    recordCount: recordCount - committed.removed.length,
    entityCount: head.entityCount + placement.growth,
  };
  return { committed, counters };
}
