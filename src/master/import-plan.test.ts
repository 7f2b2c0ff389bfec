import { describe, expect, test } from "vitest";
import { People } from "../demo/people.js";
import { homeInTown } from "../demo/town.js";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { ImportPlan } from "./import-plan.js";

const actor = { id: "importer", role: "admin" };
const people = new People(11, homeInTown);
const LUIS = { name: "Luis Ferrando", address: "7 Kiln Rd", zip: "05401" };

describe.each(SET_UPS)("an import plan: %s", (setUp) => {
  const service = useService(setUp);

  /** Plans the rows, runs `meanwhile`, and commits them a few at a time. Returns what was stored, by id. */
  async function importRows(path, rows, { chunk = 1, meanwhile } = {}) {
    const collection = await service.services.collections.get(path.split("/").at(-1), actor);
    const puts = Object.entries(rows).map(([id, record]) => ({
      id,
      storable: collection.engine.storable(record),
      actor,
      reason: "import",
    }));
    const plan = await ImportPlan.begin(service.services, collection);
    await plan.add(puts.map(({ id, storable }) => ({ id, ...storable })));
    await plan.resolve({ mayTrain: false });
    await meanwhile?.();
    const stored = [];
    for (let at = 0; at < puts.length; at += chunk) {
      stored.push(
        ...(await plan.commit(puts.slice(at, at + chunk), async (_, { results }) =>
          results.map((result) => result.stored),
        )),
      );
    }
    return Object.fromEntries(stored.map((row) => [row.recordId, row]));
  }

  const entitiesIn = async (path) => (await service.api.lines("GET", `${path}/export`)).map(({ entityId }) => entityId);

  test("the size of the chunks makes no difference", async () => {
    const rows = Object.fromEntries(Array.from({ length: 150 }, (_, row) => [`r${row}`, people.listed(row)]));
    const [whole, chunked] = [await service.api.collection(), await service.api.collection()];
    expect(await importRows(chunked, rows, { chunk: 7 })).toEqual(await importRows(whole, rows, { chunk: 150 }));
    expect((await service.api.call("GET", chunked)).counts).toEqual({
      records: 150,
      entities: new Set(await entitiesIn(chunked)).size,
    });
    expect(new Set(await entitiesIn(chunked)).size).toBeLessThan(140);
  });

  test("a small import finds its matches in a larger master", async () => {
    const contacts = await service.api.collection();
    const master = await importRows(
      contacts,
      Object.fromEntries([...Array(60).keys()].map((i) => [`m${i}`, people.customer(i)])),
      { chunk: 60 },
    );
    const { again } = await importRows(contacts, { again: people.retyped(17, 1) });
    expect(again).toMatchObject({ outcome: "linked", entityId: master.m17.entityId });
  });

  test("a row meets a record that was stored after the plan was made", async () => {
    const contacts = await service.api.collection();
    const meanwhile = () => service.api.store(contacts, "live", people.customer(1));
    const { a, b } = await importRows(contacts, { a: people.retyped(1, 1), b: people.retyped(1, 2) }, { meanwhile });
    expect([a.outcome, b.outcome, new Set(await entitiesIn(contacts)).size]).toEqual(["linked", "linked", 1]);
  });

  test("a row does not join an entity that has since become somebody else", async () => {
    const contacts = await service.api.collection();
    await service.api.store(contacts, "m", people.customer(1));
    const meanwhile = () => service.api.store(contacts, "m", people.customer(50));
    expect((await importRows(contacts, { a: people.customer(1) }, { meanwhile })).a.outcome).toBe("created");
  });

  test("a new row meets the new values of a row that the same file updates", async () => {
    const contacts = await service.api.collection();
    await service.api.store(contacts, "m", people.customer(50));
    const { m, a } = await importRows(contacts, { m: people.customer(1), a: people.retyped(1, 1) });
    expect([m.outcome, a.entityId]).toEqual(["updated", m.entityId]);
  });

  test("a row that fits father and son joins neither, and is queued for review", async () => {
    const contacts = await service.api.collection();
    const { which } = await importRows(contacts, {
      sr: { ...LUIS, dob: "1958-03-02" },
      jr: { ...LUIS, dob: "1991-10-21" },
      which: LUIS,
    });
    expect([which.outcome, new Set(await entitiesIn(contacts)).size]).toEqual(["review", 3]);
  });
});
