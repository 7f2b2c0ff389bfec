import { hasRole } from "../access/grant.js";
import { DraftView } from "../candidates/draft-view.js";
import { contradicts, type Judgement, tiedSetsOf } from "../entities/decisions/edges.js";
import { selectMembers } from "../entities/rows.js";
import { findDuplicates } from "../match/duplicates.js";
import { Problem } from "../problem.js";
import { numberOf } from "../store/columns.js";
import { findEntityRows } from "./entity-lookup.js";
import type { Revision } from "./revision.js";
import type { Put } from "./store-records.js";
import type { RecordRow } from "./tables.js";

/** A caller's `entity`, as a judgement of its record against each of these. */
export type Finding = { judgement: Judgement; subjects: RecordRow[] };

async function duplicateEntitiesOf(revision: Revision, { storable }: Put, own?: RecordRow): Promise<number[]> {
  const view = new DraftView(await revision.near({ keys: storable.keys }));
  if (own && view.has(numberOf(own.uid))) view.remove(numberOf(own.uid));
  return findDuplicates(view, revision.engine.scorer, storable.features).duplicates.map(({ entity }) => entity);
}

async function namedMembers(revision: Revision, put: Put, entityId: string, own?: RecordRow) {
  const members = await findEntityRows(revision.session, revision.head.id, entityId);
  const [first] = members;
  if (hasRole(put.actor, "agent")) {
    return first ? members : new Problem("invalid-request", `entity: there is no entity ${entityId}.`);
  }
  // A till that could join any entity could read its label. The refusal does not say whether there is one.
  const shown = await duplicateEntitiesOf(revision, put, own);
  if (first && (first.entityUid === own?.entityUid || shown.includes(numberOf(first.entityUid)))) return members;
  return new Problem("forbidden", "entity: a till may name only `new` or one of this record's duplicates.");
}

/** Otherwise a customer who is picked at every visit would gather decisions by the square of the visits. */
function oneOfEachTiedSet(rows: RecordRow[]): RecordRow[] {
  const firsts = new Set(tiedSetsOf(rows).map(([first]) => first));
  return rows.filter(({ uid }) => firsts.has(numberOf(uid)));
}

/** The resolver would drop one of two decisions that cannot both hold. */
async function isContradicted({ session, head }: Revision, own: RecordRow, { judgement, subjects }: Finding) {
  const entities = new Set([own, ...subjects].map(({ entityUid }) => numberOf(entityUid)));
  const rows = (await selectMembers(session, head.id, [...entities])).flat();
  const edges = subjects.map(({ uid }) => ({ a: numberOf(own.uid), b: numberOf(uid), judgement }));
  return contradicts(edges, rows);
}

/**
 * A finding is about every record of the entities concerned. Were it about one, the new record could draw that one
 * away from the rest, or the rest away from that one.
 */
export async function findingOf(
  revision: Revision,
  put: Put,
  entity: string,
  own: RecordRow | undefined,
): Promise<Finding | Problem> {
  const { session, head } = revision;
  const members =
    entity === "new"
      ? (await selectMembers(session, head.id, await duplicateEntitiesOf(revision, put, own))).flat()
      : await namedMembers(revision, put, entity, own);
  if (members instanceof Problem) return members;
  const others = members.filter(({ uid }) => uid !== own?.uid);
  const finding: Finding = { judgement: entity === "new" ? "different" : "same", subjects: oneOfEachTiedSet(others) };
  // A new record has no decisions to go against.
  if (!own || !(await isContradicted(revision, own, finding))) return finding;
  return new Problem("conflict", "entity: this contradicts standing decisions, which a steward can withdraw.");
}
