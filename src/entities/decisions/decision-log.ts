import { and, desc, eq, lt, sql } from "drizzle-orm";
import { z } from "zod";
import type { Collection } from "../../collections/collection.js";
import type { RecordRow } from "../../master/tables.js";
import { Problem } from "../../problem.js";
import { inScope, numberOf, uidOf } from "../../store/columns.js";
import { numberList, type Session } from "../../store/session.js";
import { type PageQuery, pageOf } from "../paging.js";
import { entityIdIn, requireMembers, selectRecords } from "../rows.js";
import { DECISION_KINDS, type DecisionRow, decisions } from "../tables.js";

export const Decision = z
  .object({
    id: z.string().meta({ example: "D412" }),
    kind: z.enum(DECISION_KINDS),
    records: z.array(z.object({ id: z.string(), entityId: z.string() })).meta({
      description: "The records that it is about, each with the entity that it is in now.",
      example: [
        { id: "crm:1001", entityId: "E17" },
        { id: "pos:88", entityId: "E17" },
      ],
    }),
    replaced: z.int().meta({ description: "How many standing decisions on pairs it reversed or withdrew." }),
    note: z.string().nullable(),
    actor: z.string().meta({ description: "The id of the key that made it." }),
    at: z.iso.datetime(),
    undoneAt: z.iso.datetime().nullable(),
  })
  .meta({ id: "Decision" });
export type Decision = z.infer<typeof Decision>;

export const decisionIdOf = (uid: number) => `D${numberOf(uid)}`;

export const isAboutAny = (recordUids: Iterable<number>) => sql`${decisions.recordUids} && ${numberList(recordUids)}`;

function viewOf(row: DecisionRow, records: Map<number, RecordRow>): Decision {
  return {
    id: decisionIdOf(row.uid),
    kind: row.kind,
    records: row.recordUids
      .flatMap((uid) => records.get(numberOf(uid)) ?? [])
      .map((record) => ({ id: record.id, entityId: entityIdIn(record) })),
    replaced: row.edges.filter(({ was, judgement }) => was !== null && was !== judgement).length,
    note: row.note,
    actor: row.actor,
    at: row.at.toISOString(),
    undoneAt: row.undoneAt?.toISOString() ?? null,
  };
}

export async function describeDecision(session: Session, row: DecisionRow): Promise<Decision> {
  return viewOf(row, await selectRecords(session, row.collectionId, row.recordUids.map(numberOf)));
}

export async function requireDecision(session: Session, collectionId: number, id: string): Promise<DecisionRow> {
  const [, number = 0] = /^D([1-9]\d{0,9})$/.exec(id) ?? [];
  const where = eq(decisions.uid, uidOf(collectionId, Number(number)));
  const [row] = await session.orm.select().from(decisions).where(where);
  if (!row) throw new Problem("not-found", `There is no decision ${id}.`);
  return row;
}

/** Newest first: all of a collection's, or those about one entity's records. */
export async function listDecisions({ database, id }: Collection, query: PageQuery & { entityId?: string }) {
  const { cursor, limit, entityId } = query;
  const members = entityId === undefined ? undefined : await requireMembers(database, id, entityId);
  const where = and(
    members ? isAboutAny(members.map(({ uid }) => uid)) : inScope(decisions.uid, id),
    cursor === undefined ? undefined : lt(decisions.uid, uidOf(id, Number(cursor))),
  );
  const found = await database.orm
    .select()
    .from(decisions)
    .where(where)
    .orderBy(desc(decisions.uid))
    .limit(limit + 1);
  const { rows, next } = pageOf(found, limit, ({ uid }) => numberOf(uid));
  const numbers = rows.flatMap(({ recordUids }) => recordUids.map(numberOf));
  const records = await selectRecords(database, id, numbers);
  return { decisions: rows.map((row) => viewOf(row, records)), next };
}
