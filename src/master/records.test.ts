import { describe, expect, test } from "vitest";
import { People } from "../demo/people.js";
import { homeInTown } from "../demo/town.js";
import { seeded } from "../match/training/random.js";
import { createInstallation, SET_UPS } from "../testing/servers.js";
import { startOn, useService } from "../testing/service.js";

const IVAN = { name: "Ivan Petrakis", email: "ivan.p@example.org", dob: "1968-02-11" };
const IVAN_AT_HOME = { name: "Ivan Petrakis", phone: "802-555-0117", address: "9 Birch Ln", zip: "05401" };
const OTHER = { name: "Wanda Okoye", email: "wanda@example.org" };

describe.each(SET_UPS)("storing records: %s", (setUp) => {
  const service = useService(setUp);
  const post = (contacts, body, headers, api = service.api) => api.send("POST", `${contacts}/records`, body, headers);
  const entityOf = async (contacts, id) => (await service.api.call("GET", `${contacts}/records/${id}`)).entityId;
  const countsOf = async (contacts) => (await service.api.call("GET", contacts)).counts;

  test("each outcome has its status", async () => {
    const contacts = await service.api.collection();
    const steps = [
      [{ id: "a", record: IVAN, observedAt: "2026-01-02T00:00:00Z" }, 201, "created"],
      [{ id: "b", record: IVAN }, 201, "linked"],
      [{ id: "a", record: { dob: IVAN.dob, ...IVAN }, observedAt: "2026-01-09T00:00:00Z" }, 200, "unchanged"],
      [{ id: "a", record: OTHER, observedAt: "2026-01-05T00:00:00Z" }, 200, "stale"],
      [{ id: "a", record: OTHER }, 200, "updated"],
      [{ id: "a", system: "pos", record: OTHER }, 201, "linked"],
    ];
    for (const [body, status, outcome] of steps) {
      const reply = await post(contacts, body);
      expect([reply.status, reply.json.stored.outcome]).toEqual([status, outcome]);
    }
    expect(await countsOf(contacts)).toEqual({ records: 3, entities: 2 });
  });

  test("a record that bridges two entities merges them, and deleting it splits them again", async () => {
    const contacts = await service.api.collection();
    const { entityId } = await service.api.store(contacts, "a", IVAN);
    await service.api.store(contacts, "b", IVAN_AT_HOME);
    expect(await service.api.store(contacts, "bridge", { ...IVAN, ...IVAN_AT_HOME })).toMatchObject({
      entityId,
      outcome: "linked",
    });
    expect([await entityOf(contacts, "b"), await countsOf(contacts)]).toEqual([entityId, { records: 3, entities: 1 }]);

    await service.api.call("DELETE", `${contacts}/records/bridge`);
    expect([await entityOf(contacts, "a"), await countsOf(contacts)]).toEqual([entityId, { records: 2, entities: 2 }]);
  });

  test("an entity keeps its id when one of its records becomes somebody else", async () => {
    const contacts = await service.api.collection();
    const { entityId } = await service.api.store(contacts, "a", IVAN);
    await service.api.store(contacts, "b", IVAN);
    expect((await service.api.store(contacts, "a", OTHER)).entityId).not.toBe(entityId);
    expect(await entityOf(contacts, "b")).toBe(entityId);
  });

  test("the caller's own finding outranks the model and outlives updates", async () => {
    const contacts = await service.api.collection();
    const { entityId } = await service.api.store(contacts, "a", IVAN);
    expect((await service.api.store(contacts, "twin", IVAN, { entity: "new" })).outcome).toBe("created");
    expect((await service.api.store(contacts, "alias", OTHER, { entity: entityId })).entityId).toBe(entityId);
    await service.api.store(contacts, "twin", { ...IVAN, note: "moved" });
    await service.api.store(contacts, "alias", { ...OTHER, note: "moved" });
    expect(await entityOf(contacts, "alias")).toBe(entityId);
    expect(await entityOf(contacts, "twin")).not.toBe(entityId);
    expect((await post(contacts, { record: IVAN, entity: "E999" })).json.detail).toMatch(/entity/);
  });

  test("a finding holds for the whole entity, and leaves it whole", async () => {
    const contacts = await service.api.collection();
    const whole = { ...IVAN, ...IVAN_AT_HOME };
    const { entityId } = await service.api.store(contacts, "a", whole);
    await service.api.store(contacts, "b", { name: IVAN.name, email: IVAN.email });
    await service.api.store(contacts, "c", whole);
    expect((await service.api.store(contacts, "twin", whole, { entity: "new" })).outcome).toBe("created");
    await service.api.store(contacts, "alias", { ...OTHER, dob: "1990-09-30" }, { entity: entityId });
    const { recordIds } = await service.api.call("GET", `${contacts}/entities/${entityId}`);
    expect(recordIds).toEqual(["a", "b", "c", "alias"]);
  });

  test("of two simultaneous findings that cannot both hold, one is refused", async () => {
    const contacts = await service.api.collection();
    const { entityId } = await service.api.store(contacts, "ivan", IVAN);
    for (const id of ["a", "b"]) await service.api.store(contacts, id, OTHER, { entity: "new" });
    const findings = ["a", "b"].map((id) => ({ id, record: OTHER, entity: entityId }));
    // The first store keeps the queue busy, so that the other two wait together.
    const replies = await Promise.all([{ record: IVAN }, ...findings].map((body) => post(contacts, body)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 201, 409]);
  });

  test("a till may name only an entity that its record's check shows", async () => {
    const contacts = await service.api.collection();
    const till = await service.api.as("till");
    const { entityId } = await service.api.store(contacts, "a", IVAN);
    const [known, unknown] = await Promise.all(
      [entityId, "E999"].map((entity) => post(contacts, { record: OTHER, entity }, {}, till)),
    );
    expect([known.status, known.json.detail]).toEqual([403, unknown.json.detail]);
    expect((await till.store(contacts, "own", IVAN, { entity: entityId })).outcome).toBe("linked");
    expect((await till.store(contacts, "own", IVAN_AT_HOME, { entity: entityId })).entityId).toBe(entityId);
  });

  test("a time in the future counts as now, so it does not make later updates stale", async () => {
    const contacts = await service.api.collection();
    const storeAt = async (record, observedAt) =>
      (await service.api.store(contacts, "a", record, { observedAt })).outcome;
    for (const outcome of ["created", "updated"]) {
      expect(await storeAt(IVAN, "2999-01-01T00:00:00Z")).toBe(outcome);
      expect(await storeAt(OTHER, "2020-01-01T00:00:00Z")).toBe("stale");
      expect(await storeAt(OTHER, new Date().toISOString())).toBe("updated");
    }
  });

  test("an undated change to a dated record is the most recent, and holds up no dated one", async () => {
    const contacts = await service.api.collection();
    const storeAt = (id, phone, observedAt) => service.api.store(contacts, id, { ...IVAN, phone }, { observedAt });
    const phoneSource = async () => (await service.api.call("GET", `${contacts}/entities/E1`)).lineage.phone;
    await storeAt("crm", "802-555-0111", "2020-01-01T00:00:00Z");
    await storeAt("pos", "802-555-0122", "2024-01-01T00:00:00Z");
    await service.api.call("PATCH", `${contacts}/records/crm`, { record: { phone: "802-555-0133" } });
    expect(await phoneSource()).toBe("crm");
    expect((await storeAt("crm", "802-555-0144", "2019-01-01T00:00:00Z")).outcome).toBe("stale");
    expect((await storeAt("crm", "802-555-0144", "2021-01-01T00:00:00Z")).outcome).toBe("updated");
    expect(await phoneSource()).toBe("pos");
  });

  test("simultaneous retries store once, and the key cannot be used for another body", async () => {
    const contacts = await service.api.collection();
    const key = { "idempotency-key": "order-1" };
    expect((await post(contacts, { record: { email: "broken" } }, key)).status).toBe(422);
    const replies = await Promise.all([1, 2, 3].map(() => post(contacts, { record: IVAN }, key)));
    expect(new Set(replies.map(({ status, text }) => status + text)).size).toBe(1);
    expect((await post(contacts, { record: OTHER }, key)).status).toBe(409);
    expect((await post(contacts, { record: OTHER }, key, await service.api.as("agent"))).status).toBe(201);
    expect((await countsOf(contacts)).records).toBe(2);
  });

  test("a patch changes only the fields sent, and honours If-Match", async () => {
    const contacts = await service.api.collection();
    await service.api.store(contacts, "a", IVAN);
    const path = `${contacts}/records/a`;
    const ifMatch = { "if-match": (await service.api.send("GET", path)).headers.get("etag") };
    expect((await service.api.send("PATCH", path, { record: { email: "broken" } }, ifMatch)).status).toBe(422);
    expect((await service.api.send("PATCH", path, { record: { zip: "05401" } }, ifMatch)).status).toBe(200);
    expect((await service.api.send("PATCH", path, { record: { zip: "05402" } }, ifMatch)).status).toBe(412);
    expect((await service.api.call("GET", path)).source).toEqual({ ...IVAN, zip: "05401" });
  });

  test("a till replaces only its own records, and its refusal does not hold up the others", async () => {
    const contacts = await service.api.collection();
    const till = await service.api.as("till");
    await service.api.store(contacts, "theirs", IVAN);
    await till.store(contacts, "own", OTHER);
    const replies = await Promise.all(
      ["theirs", "own"].map((id) => post(contacts, { id, record: IVAN_AT_HOME }, {}, till)),
    );
    expect(replies.map(({ status }) => status)).toEqual([403, 200]);
  });

  test("any text comes back as it was sent", async () => {
    const contacts = await service.api.collection();
    const record = JSON.parse(
      '{"__proto__":"x","note":"nul \\u0000, half \\udc00, \\\\ \\" {a,b} 🦊","n":1.5,"b":true,"z":null}',
    );
    const id = 'NULL,"{}\\ 🦊';
    await service.api.store(contacts, id, record);
    expect((await service.api.store(contacts, id, record)).outcome).toBe("unchanged");
    const { source } = await service.api.call("GET", `${contacts}/records/${encodeURIComponent(id)}`);
    expect(Object.entries(source)).toEqual(Object.entries(record));
  });

  test.each([
    [{ record: { address: { street: "x" } } }, /record: .*address/],
    [{ record: { note: "x".repeat(70_000) } }, /64 KB/],
    [{ record: { account: 2 ** 60 } }, /account.*string/],
    [{ record: [] }, /record/],
    [{ recrod: IVAN }, /recrod/],
    [{ record: IVAN, id: "a\u0000" }, /id: .*control/],
    [{ record: IVAN, system: "a:b" }, /system/],
    [{ record: IVAN, observedAt: "yesterday" }, /observedAt/],
  ])("a bad request names its cause and stores nothing: %#", async (body, cause) => {
    const { status, json } = await post("/v1/collections/contacts", body);
    expect([status, json.detail]).toEqual([400, expect.stringMatching(cause)]);
    expect((await countsOf("/v1/collections/contacts")).records).toBe(0);
  });
});

test.each(SET_UPS)(
  "after racing stores, updates and deletions, the counts hold and a restart changes no answer: %s",
  async (setUp) => {
    const installation = await createInstallation(setUp);
    const [people, random, contacts] = [new People(5, homeInTown), seeded(9), "/v1/collections/contacts"];
    const state = async ({ api }) => ({
      counts: (await api.call("GET", contacts)).counts,
      records: await api.lines("GET", `${contacts}/export`),
      checks: await Promise.all(Array.from({ length: 20 }, (_, i) => api.check(contacts, people.customer(i)))),
    });

    const first = await startOn(installation);
    for (let round = 0; round < 15; round++) {
      const writes = Array.from({ length: 20 }, () => {
        const [id, record] = [`r${random(60)}`, people.retyped(random(20), 1 + random(9))];
        return random(5) === 0
          ? first.api.send("DELETE", `${contacts}/records/${id}`)
          : first.api.store(contacts, id, record);
      });
      for (const { status = 200 } of await Promise.all(writes)) expect(status).toBeLessThan(500);
    }
    const before = await state(first);
    await first.close();
    const second = await startOn(installation);
    const after = await state(second).finally(second.close).finally(installation.remove);

    expect(after).toEqual(before);
    expect(before.counts).toEqual({
      records: before.records.length,
      entities: new Set(before.records.map(({ entityId }) => entityId)).size,
    });
    expect(before.counts.entities).toBeLessThan(before.counts.records / 1.5);
  },
);
