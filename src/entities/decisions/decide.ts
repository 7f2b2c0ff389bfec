import { eq } from "drizzle-orm";
import type { Actor } from "../../access/grant.js";
import type { Collection } from "../../collections/collection.js";
import type { Revision } from "../../master/revision.js";
import type { RecordRow } from "../../master/tables.js";
import { Problem } from "../../problem.js";
import { numberOf, uidOf } from "../../store/columns.js";
import { requireMembers, selectRecords } from "../rows.js";
import { type DecisionRow, decisions } from "../tables.js";
import { applyEdges, contradiction } from "./apply-edges.js";
import { type Decision, decisionIdOf, describeDecision, requireDecision } from "./decision-log.js";
import { type Edge, edgesOf, type Judgement, judgementOn, ringOf } from "./edges.js";

export type PairInput = { recordIds: string[]; decision: Judgement | "withdrawn"; note?: string };
export type MergeInput = { entityIds: string[]; override?: boolean; note?: string };
export type SplitInput = { recordIds: string[]; override?: boolean; note?: string };

type Act = { kind: DecisionRow["kind"]; edges: Edge[]; note: string | undefined };

/** A split parts every record that leaves from every one that stays. */
const MOST_PAIRS = 20_000;

const numbersOf = (rows: readonly RecordRow[]) => rows.map(({ uid }) => numberOf(uid));

async function commit(revision: Revision, actor: Actor, { kind, edges, note }: Act): Promise<Decision> {
  const { session, head, now } = revision;
  const uid = uidOf(head.id, head.lastChange + 1);
  const row = {
    uid,
    collectionId: head.id,
    kind,
    recordUids: [...new Set(edges.flatMap(({ a, b }) => [uidOf(head.id, a), uidOf(head.id, b)]))],
    edges: await applyEdges(revision, edges, { actor: actor.id, reason: `decision ${decisionIdOf(uid)}` }),
    note: note ?? null,
    actor: actor.id,
    at: now,
    undoneAt: null,
  };
  await session.orm.insert(decisions).values(row);
  return describeDecision(session, row);
}

/** The standing edges that a merge or split goes against, as withdrawals. Without `override` they refuse it. */
async function overriding(revision: Revision, against: Edge[], override: boolean | undefined): Promise<Edge[]> {
  if (against.length === 0 || override) return against.map((edge) => ({ ...edge, judgement: null }));
  throw await contradiction(revision, against, "Send `override: true` to withdraw them.");
}

/** Decides on two records. It replaces an earlier decision on the same two. */
export function decidePair(collection: Collection, actor: Actor, { recordIds, decision, note }: PairInput) {
  return collection.write(async (revision) => {
    const rows = await revision.rowsById(recordIds);
    const missing = recordIds.find((id) => !rows.has(id));
    if (missing !== undefined) throw new Problem("not-found", `There is no record ${missing}.`);
    const [a, b] = numbersOf([...rows.values()]).sort((one, other) => one - other);
    if (!a || !b) throw new Problem("invalid-request", "recordIds: name two different records.");
    const judgement = decision === "withdrawn" ? null : decision;
    return commit(revision, actor, { kind: decision, edges: [{ a, b, judgement }], note });
  });
}

/** Decides that all the records of some entities are one. */
export function mergeEntities(collection: Collection, actor: Actor, { entityIds, override, note }: MergeInput) {
  return collection.write(async (revision) => {
    const entities = new Map<number, RecordRow[]>();
    for (const entityId of entityIds) {
      const members = await requireMembers(revision.session, collection.id, entityId);
      entities.set(members[0].entityUid, members);
    }
    if (entities.size < 2) throw new Problem("conflict", "These are one entity already.");
    const rows = [...entities.values()].flat();
    const numbers = new Set(numbersOf(rows));
    const against = edgesOf(rows).filter(({ b, judgement }) => judgement === "different" && numbers.has(b));
    const edges = [...(await overriding(revision, against, override)), ...ringOf([...numbers])];
    return commit(revision, actor, { kind: "merge", edges, note });
  });
}

/** Takes some records out of an entity, to stand together apart from the rest. */
export function splitEntity(collection: Collection, actor: Actor, entityId: string, input: SplitInput) {
  return collection.write(async (revision) => {
    const members = await requireMembers(revision.session, collection.id, entityId);
    const named = new Set(input.recordIds);
    const leaving = numbersOf(members.filter(({ id }) => named.delete(id)));
    const [stranger] = named;
    if (stranger) throw new Problem("invalid-request", `recordIds: ${stranger} is not a record of ${entityId}.`);
    const staying = numbersOf(members).filter((record) => !leaving.includes(record));
    if (staying.length === 0) throw new Problem("invalid-request", "recordIds: at least one record must stay.");
    if (leaving.length * staying.length > MOST_PAIRS) {
      throw new Problem("too-large", `A split may part ${MOST_PAIRS} pairs of records. Take out fewer at a time.`);
    }
    const against = edgesOf(members).filter(
      ({ a, b, judgement }) =>
        judgement === "same" && (leaving.includes(a) ? staying.includes(b) : leaving.includes(b)),
    );
    await overriding(revision, against, input.override);
    const parted = leaving.flatMap((a) => staying.map((b): Edge => ({ a, b, judgement: "different" })));
    return commit(revision, actor, { kind: "split", edges: [...parted, ...ringOf(leaving)], note: input.note });
  });
}

/** Puts back what a decision replaced, and lets the model place the records again. */
export function undoDecision(collection: Collection, actor: Actor, decisionId: string): Promise<Decision> {
  return collection.write(async (revision) => {
    const { session, now } = revision;
    const row = await requireDecision(session, collection.id, decisionId);
    if (row.undoneAt) throw new Problem("conflict", `${decisionId} has been undone already.`);
    const rows = await selectRecords(session, collection.id, row.recordUids.map(numberOf));
    const overtaken = row.edges.find(({ a, b, judgement }) => {
      const record = rows.get(a);
      return record && rows.has(b) && judgementOn(record, b) !== judgement;
    });
    if (overtaken) {
      const pair = `${rows.get(overtaken.a)?.id} and ${rows.get(overtaken.b)?.id}`;
      throw new Problem("conflict", `A later decision on ${pair} has replaced ${decisionId}. Undo that one first.`);
    }
    const edges = row.edges.map(({ a, b, was }) => ({ a, b, judgement: was }));
    await applyEdges(revision, edges, { actor: actor.id, reason: `undo ${decisionId}` });
    await session.orm.update(decisions).set({ undoneAt: now }).where(eq(decisions.uid, row.uid));
    return describeDecision(session, { ...row, undoneAt: now });
  });
}
