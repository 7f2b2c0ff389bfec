import { recordViewOf } from "../master/records.js";
import type { RecordRow } from "../master/tables.js";
import { keysOf } from "../match/keys.js";
import { nominate } from "../match/nominate.js";
import { numberOf } from "../store/columns.js";
import { edgesOf } from "./decisions/edges.js";
import { describeEdges } from "./decisions/standing.js";
import type { GoldenRecord } from "./golden/golden-record.js";
import { addressFieldsOf } from "./golden/household-id.js";
import { goldenOfEntities, goldenOfMembers, type Reader } from "./golden/read-golden.js";
import { type Members, requireMembers } from "./rows.js";

/** A stored record as this key may read it, with where and when it came from. */
export function memberViewOf({ collection, actor }: Reader, row: RecordRow) {
  return {
    ...recordViewOf(row, collection.engine, actor),
    system: row.system,
    verdict: row.verdict,
    observedAt: row.observedAt?.toISOString() ?? null,
    updatedAt: row.updatedAt.toISOString(),
  };
}

const membersOf = ({ collection }: Reader, entityId: string) =>
  requireMembers(collection.database, collection.id, entityId);

async function goldenOf(reader: Reader, members: Members): Promise<GoldenRecord> {
  const [golden] = await goldenOfMembers(reader, [members]);
  return golden as GoldenRecord;
}

export async function readEntity(reader: Reader, entityId: string) {
  const { database, id } = reader.collection;
  const members = await membersOf(reader, entityId);
  return {
    ...(await goldenOf(reader, members)),
    records: members.map((row) => memberViewOf(reader, row)),
    decisions: await describeEdges(database, id, edgesOf(members)),
  };
}

/** The members of an entity's household, itself among them, oldest first. */
export async function readHousehold(reader: Reader, entityId: string) {
  const { engine, index } = reader.collection;
  const members = await membersOf(reader, entityId);
  const own = await goldenOf(reader, members);
  const { householdId, golden } = own;
  if (householdId === null) return { householdId, members: [own] };

  // The family name's keys find them in a tower, whose street key is too common to nominate anyone.
  const keys = keysOf(engine.prepare({ lastName: golden.lastName ?? "", ...addressFieldsOf(golden) }).features);
  const view = await index.forCheck({ keys });
  const neighbours = [...nominate(view, keys)].map((record) => view.entityOf(record));
  const entities = [numberOf(members[0].entityUid), ...neighbours].sort((a, b) => a - b);
  const found = await goldenOfEntities(reader, entities);
  return { householdId, members: found.filter((entity) => entity.householdId === householdId) };
}
