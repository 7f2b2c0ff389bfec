import { isDeepStrictEqual } from "node:util";
import { type Actor, hasRole } from "../access/grant.js";
import type { Neighbourhood } from "../candidates/neighbourhood.js";
import type { Storable } from "../check/engine.js";
import type { Stored } from "../check/result.js";
import { Problem } from "../problem.js";
import { numberOf } from "../store/columns.js";
import { metrics } from "../telemetry/metrics.js";
import { erasedAmong } from "./erased-ids.js";
import { findingOf } from "./findings.js";
import { entityIdOf } from "./ids.js";
import type { Placement } from "./placement.js";
import type { PlannedGroup, Revision } from "./revision.js";
import { type RecordRow, seenAtOf } from "./tables.js";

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

/**
 * A new answer is a change even if it leaves the values. The same source sent again undoes no answer given since, and
 * no outside service's correction.
 */
function isAnUpdate(storable: Storable, row: RecordRow): boolean {
  if (!sameJson(storable.source, row.source)) return true;
  const [given, stored] = [storable, row].map(({ options }) => JSON.parse(options ?? "{}"));
  if (!isDeepStrictEqual(given.answers ?? {}, stored.answers ?? {})) return given.answers !== undefined;
  if (stored.kept && !given.kept) return false;
  return !sameJson(storable.record, row.record) || storable.verdict !== row.verdict;
}

async function update(revision: Revision, put: Put, row: RecordRow): Promise<Step> {
  const { storable, observedAt = row.observedAt } = put;
  if (observedAt && row.observedAt && observedAt < row.observedAt) return { outcome: "stale", row };
  if (isAnUpdate(storable, row)) {
    // New values are of now, unless dated. A new answer about the old ones makes them no more recent.
    const seenAt = put.observedAt ?? (sameJson(storable.source, row.source) ? seenAtOf(row) : revision.now);
    revision.replace(row, storable, { observedAt, seenAt }, { actor: put.actor.id, reason: put.reason });
    return { outcome: "updated", row };
  }
  // Otherwise a write observed between the two would later pass for the newest.
  if (observedAt?.getTime() !== row.observedAt?.getTime()) await revision.observe(row, observedAt);
  return { outcome: "unchanged", row };
}

async function stepFor(revision: Revision, put: Put, existing: RecordRow | undefined): Promise<Step | Problem> {
  const { id, storable, actor, system = null, observedAt = null, distinctSet = 0 } = put;
  if (existing && !mayReplace(actor, existing))
    return new Problem("forbidden", "A till may replace only its own records.");
  const finding = put.entity === undefined ? undefined : await findingOf(revision, put, put.entity, existing);
  if (finding instanceof Problem) return finding;

  const cause = { actor: actor.id, reason: put.reason };
  const provenance = { id, system, observedAt, ownerKey: actor.id, distinctSet };
  const step = existing
    ? await update(revision, put, existing)
    : { row: revision.add(storable, provenance, cause, put.group) };
  if (finding && step.row && step.outcome !== "stale") {
    for (const subject of finding.subjects) revision.decide(step.row, subject, finding.judgement, cause);
  }
  return step;
}

/**
 * A put may have been prepared under an earlier generation. And one dated by a wrong clock, in the future, would make
 * every later update stale.
 */
function asOf(revision: Revision, put: Put): Put {
  const storable = revision.current(put.storable);
  const observedAt = put.observedAt && put.observedAt > revision.now ? revision.now : put.observedAt;
  return storable === put.storable && observedAt === put.observedAt ? put : { ...put, storable, observedAt };
}

/** Stores records and settles the revision. A single store is a batch of one. */
export async function storeRecords(
  revision: Revision,
  given: readonly Put[],
  { withCandidates = false } = {},
): Promise<StoredRecords> {
  const puts = given.map((put) => asOf(revision, put));
  const ids = puts.map(({ id }) => id);
  const existing = await revision.rowsById(ids);
  const erased = await erasedAmong(revision.session, revision.head, ids);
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
