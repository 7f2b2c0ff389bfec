import { describe, expect, test } from "vitest";
import { seeded } from "../match/training/random.js";
import { Problem } from "../problem.js";
import { inScope, numberOf } from "../store/columns.js";
import { masterOf, people } from "../testing/master.js";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { ImportPlan } from "./import-plan.js";
import { storeRecords } from "./store-records.js";
import { records } from "./tables.js";

const actor = { id: "test", role: "admin" };
/** This one makes an entity so large that the order of its records matters. */
const FIRST_SEED = 17;
const SEEDS = Array.from({ length: Number(process.env.FUZZ_ROUNDS ?? 2) }, (_, i) => FIRST_SEED + i);
const [IDS, PEOPLE, IMPORTS, IMPORT_ROWS, CHUNK_ROWS] = [70, 12, 4, 24, 6];

/** Mixes import chunks with every other kind of write. Few people and partial records make for many bridges. */
async function churn(service, seed, afterEachChunk) {
  const random = seeded(seed);
  const master = await masterOf(service, {});
  const { api, path, collection } = master;
  const anyId = () => `r${random(IDS)}`;
  const anyEntity = async () => `E${1 + random((await collection.head()).lastEntity + 1)}`;
  const anyRecord = () =>
    Object.fromEntries(Object.entries(people.retyped(random(PEOPLE), 1 + random(9))).filter(() => random(4) > 0));
  const putsOf = (count) =>
    [...new Set(Array.from({ length: count }, anyId))].map((id) => ({
      id,
      storable: collection.engine.storable(anyRecord()),
      actor,
      reason: "test",
    }));

  async function storeWithFindings() {
    const puts = putsOf(5);
    for (const put of puts) put.entity = [undefined, undefined, "new", await anyEntity()][random(4)];
    await collection.write((revision) => storeRecords(revision, puts, { withCandidates: true }));
  }
  const writes = [
    storeWithFindings,
    () => api.send("POST", `${path}/records`, { id: anyId(), record: anyRecord(), unattended: true }),
    () => api.send("DELETE", `${path}/records/${anyId()}`),
    () => api.send("POST", `${path}/records/${anyId()}/erase`),
    () => master.decide(anyId(), anyId(), ["same", "different"][random(2)]),
    async () => api.send("POST", `${path}/entities/merge`, { entityIds: [await anyEntity(), await anyEntity()] }),
  ];

  for (let file = 0; file < IMPORTS; file++) {
    const puts = putsOf(IMPORT_ROWS);
    const plan = await ImportPlan.begin(service.services, collection);
    await plan.add(puts.map(({ id, storable }) => ({ id, ...storable })));
    await plan.resolve({ mayTrain: false });
    for (let at = 0; at < puts.length; at += CHUNK_ROWS) {
      for (let left = random(4); left > 0; left--)
        expect((await writes[random(writes.length)]())?.status ?? 200).toBeLessThan(500);
      // The rest of the file was prepared under the generation that this retires.
      if (random(12) === 0) await api.call("PUT", path, { fields: { [`nick${file}${at}`]: "firstName" } });
      const results = await plan.commit(puts.slice(at, at + CHUNK_ROWS), async (_, stored) => stored.results);
      expect(results.filter((result) => result instanceof Problem)).toEqual([]);
      await afterEachChunk(master);
    }
  }
  return master;
}

async function expectSound({ collection, get }) {
  const rows = await collection.database.orm.select().from(records).where(inScope(records.uid, collection.id));
  const entityOf = new Map(rows.map(({ uid, entityUid }) => [numberOf(uid), numberOf(entityUid)]));
  expect((await get("")).counts).toEqual({ records: rows.length, entities: new Set(entityOf.values()).size });

  const view = await collection.index.forWrite(collection.database, { records: [...entityOf.keys()] });
  expect(new Map([...entityOf.keys()].map((record) => [record, view.entityOf(record)]))).toEqual(entityOf);

  for (const { id, entityUid, sameAs, differentFrom } of rows) {
    const isBeside = (other) => entityOf.get(other) === numberOf(entityUid);
    const parted = (sameAs ?? []).filter((other) => entityOf.has(other) && !isBeside(other));
    expect({ id, parted, joined: (differentFrom ?? []).filter(isBeside) }).toEqual({ id, parted: [], joined: [] });
  }

  const followed = new Map();
  for (const { kind, recordId, entityId } of (await get("/changes?limit=1000")).changes) {
    if (kind === "deleted") followed.delete(recordId);
    else if (recordId !== null) followed.set(recordId, entityId);
  }
  expect(followed).toEqual(new Map(rows.map(({ id, entityUid }) => [id, `E${numberOf(entityUid)}`])));
}

describe("mixed writes", () => {
  const services = SET_UPS.map((setUp) => useService(setUp));

  test.each(SEEDS)("keep counts, index, decisions and feed true, alike on every set-up: seed %i", async (seed) => {
    const outcomes = [];
    for (const service of services) {
      const { groups, get } = await churn(service, seed, expectSound);
      outcomes.push({ groups: await groups(), reviews: await get("/reviews") });
    }
    for (const outcome of outcomes) expect(outcome).toEqual(outcomes[0]);
  });
});
