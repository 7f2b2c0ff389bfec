import { isDeepStrictEqual } from "node:util";
import { eq, sql } from "drizzle-orm";
import { type Actor, hasRole } from "../access/grant.js";
import { DraftView } from "../candidates/draft-view.js";
import type { Neighbourhood } from "../candidates/neighbourhood.js";
import type { Storable } from "../check/engine.js";
import type { Stored } from "../check/result.js";
import { contradicts } from "../entities/decisions/edges.js";
import { selectMembers } from "../entities/rows.js";
import { findDuplicates } from "../match/duplicates.js";
import { Problem } from "../problem.js";
import { numberOf } from "../store/columns.js";
import { textList } from "../store/session.js";
import { metrics } from "../telemetry/metrics.js";
import { findEntityRows } from "./entity-lookup.js";
import { entityIdOf, erasedIdHashOf } from "./ids.js";
import type { Placement } from "./placement.js";
import type { PlannedGroup, Revision } from "./revision.js";
import { erasedIds, type RecordRow, records } from "./tables.js";

/** One record to store. The ids in one call must differ. */
export type Put = {
  /** From `storedIdOf`. */
  id: string;
  storable: Storable;
  actor: Actor;
  /** For the audit trail: `store`, or an import's job id. */
  reason: string;
  system?: string;
  observedAt?: Date;
  /** The caller's own finding: an entity id, or `new`. */
  entity?: string;
  distinctSet?: number;
  group?: PlannedGroup;
};

/** `number` and `entity` are 0 for a suppressed record. */
export type PutResult = { stored: Stored; number: number; entity: number };

export type StoredRecords = {
  /** A refusal costs its own record only. */
  results: (PutResult | Problem)[];
  /** The master as the revision leaves it. It holds the records' candidates only if they were asked for. */
  view: Neighbourhood;
  placement: Placement;
  /** The rows that the ids had before. */
  existing: ReadonlyMap<string, RecordRow>;
};

type Step = { outcome?: Stored["outcome"]; row?: RecordRow };

const sameJson = (a: string | null, b: string | null) =>
  a === b || (a !== null && b !== null && isDeepStrictEqual(JSON.parse(a), JSON.parse(b)));

const mayReplace = (actor: Actor, { ownerKey, system }: RecordRow) =>
  hasRole(actor, "agent") || ownerKey === actor.id || system === actor.system;

async function erasedAmong({ session, head }: Revision, ids: string[]): Promise<Set<string>> {
  if (!head.hasErasures || ids.length === 0) return new Set();
  const idsByHash = new Map(ids.map((id) => [erasedIdHashOf(head.id, id), id]));
  const where = sql`${erasedIds.hash} = any(${textList([...idsByHash.keys()])})`;
  const erased = await session.orm.select().from(erasedIds).where(where);
  return new Set(erased.flatMap(({ hash }) => idsByHash.get(hash) ?? []));
}

const answersIn = (options: string | null) => JSON.parse(options ?? "{}").answers;

/** A new answer is a change even if it leaves the values. The same source sent again undoes no answer given since. */
function isAnUpdate(storable: Storable, row: RecordRow): boolean {
  if (!sameJson(storable.source, row.source)) return true;
  const [given, kept] = [answersIn(storable.options), answersIn(row.options)];
  if (!isDeepStrictEqual(given ?? {}, kept ?? {})) return given !== undefined;
  return !sameJson(storable.record, row.record) || storable.verdict !== row.verdict;
}

async function update(revision: Revision, put: Put, row: RecordRow): Promise<Step> {
  const { storable, observedAt = row.observedAt } = put;
  if (observedAt && row.observedAt && observedAt < row.observedAt) return { outcome: "stale", row };
  if (isAnUpdate(storable, row)) {
    revision.replace(row, storable, observedAt, { actor: put.actor.id, reason: put.reason });
    return { outcome: "updated", row };
  }
  if (observedAt?.getTime() !== row.observedAt?.getTime()) {
    // Otherwise a write observed between the two would later pass for the newest.
    await revision.session.orm.update(records).set({ observedAt }).where(eq(records.uid, row.uid));
    row.observedAt = observedAt;
  }
  return { outcome: "unchanged", row };
}

/** The records that a caller's finding is about: one of the named entity, or one of each entity turned down. */
async function subjectsOf(
  revision: Revision,
  { entity, storable }: Put,
  own: RecordRow | undefined,
): Promise<RecordRow[] | Problem> {
  if (entity === undefined) return [];
  const isOther = ({ uid }: RecordRow) => uid !== own?.uid;
  if (entity !== "new") {
    const members = await findEntityRows(revision.session, revision.head.id, entity);
    if (members.length === 0) return new Problem("invalid-request", `entity: there is no entity ${entity}.`);
    return members.filter(isOther).slice(0, 1);
  }
  const view = new DraftView(await revision.near({ keys: storable.keys }));
  if (own && view.has(numberOf(own.uid))) view.remove(numberOf(own.uid));
  const { duplicates } = findDuplicates(view, revision.engine.scorer, storable.features);
  return revision.rowsByNumber(duplicates.map(({ record }) => record));
}

/** The resolver would drop one of two decisions that cannot both hold. A new record has none to go against. */
async function isContradicted({ session, head }: Revision, put: Put, own: RecordRow, subjects: RecordRow[]) {
  const entities = [own, ...subjects].map(({ entityUid }) => numberOf(entityUid));
  const rows = (await selectMembers(session, head.id, entities)).flat();
  const judgement = put.entity === "new" ? "different" : "same";
  return subjects.some(({ uid }) => contradicts({ a: numberOf(own.uid), b: numberOf(uid), judgement }, rows));
}

async function stepFor(revision: Revision, put: Put, existing: RecordRow | undefined): Promise<Step | Problem> {
  const { id, storable, actor, system = null, observedAt = null, distinctSet = 0 } = put;
  if (existing && !mayReplace(actor, existing))
    return new Problem("forbidden", "A till may replace only its own records.");
  const subjects = put.entity === undefined ? [] : await subjectsOf(revision, put, existing);
  if (subjects instanceof Problem) return subjects;
  if (existing && subjects.length > 0 && (await isContradicted(revision, put, existing, subjects)))
    return new Problem("conflict", "entity: this contradicts standing decisions, which a steward can withdraw.");

  const cause = { actor: actor.id, reason: put.reason };
  const provenance = { id, system, observedAt, ownerKey: actor.id, distinctSet };
  const step = existing
    ? await update(revision, put, existing)
    : { row: revision.add(storable, provenance, cause, put.group) };
  if (step.row && step.outcome !== "stale") {
    for (const subject of subjects)
      revision.decide(step.row, subject, put.entity === "new" ? "different" : "same", cause);
  }
  return step;
}

/** Stores records and settles the revision. A single store is a batch of one. */
export async function storeRecords(
  revision: Revision,
  puts: readonly Put[],
  { withCandidates = false } = {},
): Promise<StoredRecords> {
  const ids = puts.map(({ id }) => id);
  const existing = await revision.rowsById(ids);
  const erased = await erasedAmong(revision, ids);
  const seen = new Set<string>();
  const steps: (Step | Problem)[] = [];
  for (const put of puts) {
    if (seen.has(put.id)) steps.push(new Problem("conflict", "This id is also that of an earlier row."));
    else if (erased.has(put.id)) steps.push({ outcome: "suppressed" });
    else steps.push(await stepFor(revision, put, existing.get(put.id)));
    seen.add(put.id);
  }

  const lookUp = withCandidates ? puts.flatMap(({ storable }) => storable.keys) : [];
  const placement = await revision.settle({ lookUp });
  const { view, founders, possible } = placement;
  const inDoubt = new Set(possible.map(({ a, b }) => Math.max(a, b)));
  const results = steps.map((step, i) => {
    if (step instanceof Problem) return step;
    const number = step.row ? numberOf(step.row.uid) : 0;
    const entity = view.entityOf(number) || numberOf(step.row?.entityUid ?? 0);
    const outcome = step.outcome ?? (founders.has(number) ? (inDoubt.has(number) ? "review" : "created") : "linked");
    return {
      stored: { recordId: ids[i] ?? "", entityId: entity ? entityIdOf(entity) : null, outcome },
      number,
      entity,
    };
  });
  revision.afterCommit(() =>
    metrics.countOutcomes(
      revision.head.id,
      results.flatMap((result) => (result instanceof Problem ? [] : [result.stored.outcome])),
    ),
  );
  return { results, view, placement, existing };
}
