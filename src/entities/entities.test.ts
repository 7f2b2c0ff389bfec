import { once } from "node:events";
import { createServer } from "node:http";
import { sql } from "drizzle-orm";
import { describe, expect, test, vi } from "vitest";
import { MeilisearchServer } from "../candidates/meilisearch-server.js";
import { homesIn, People } from "../demo/people.js";
import { unpacked } from "../jobs/stored-slices.js";
import { countValues } from "../match/training/count-values.js";
import { builtInEngine } from "../testing/built-in-engine.js";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { searchMaster } from "./search/search.js";

const HOME = { address: "41 Perry St Apt 6", city: "Dayton", state: "OH", zip: "45402" };
const ADA = { name: "Adalind Vossberg", email: "adalind@example.org", dob: "1971-04-19", ...HOME };
const STRANGERS = { a: { name: "Ivo Lang" }, b: { name: "Mina Roth" }, c: { name: "Teo Marsh" } };
const people = new People(7, homesIn([{ city: "Dayton", state: "OH", zip: "45402" }]));

describe.each(SET_UPS)("%s", (setUp) => {
  const service = useService(setUp);

  /** A new collection that holds these records, and the calls that the tests make on it. */
  async function masterOf(records, settings = {}) {
    const { api } = service;
    const path = await api.collection(settings);
    for (const [id, record] of Object.entries(records)) await api.store(path, id, record);
    const get = (route) => api.call("GET", path + route);
    const post = (route, body?) => api.call("POST", path + route, body);
    const entityOf = async (id) => get(`/entities/${(await get(`/records/${id}`)).entityId}`);
    const decide = (a, b, decision) => api.send("POST", `${path}/decisions`, { recordIds: [a, b], decision });
    const groups = async () =>
      (await api.lines("GET", `${path}/export/golden`)).map(({ recordIds }) => recordIds.join("")).sort();
    const run = async (route, body?) => {
      const { id } = await post(route, body);
      await vi.waitFor(async () => expect((await api.call("GET", `/v1/jobs/${id}`)).state).toBe("done"), 60_000);
      return api.call("GET", `/v1/jobs/${id}/result`);
    };
    return { api, path, get, post, entityOf, decide, groups, run };
  }

  describe("an entity", () => {
    test("has a golden record with lineage, and tax ids only for stewards", async () => {
      const { api, path, entityOf } = await masterOf({
        a: { ...ADA, ssn: "536-90-4399", note: "gave 536904399" },
        b: { ...ADA, phone: "937-555-0142" },
      });
      const entity = await entityOf("a");
      expect(entity).toMatchObject({ recordIds: ["a", "b"], lineage: { taxId: "a", phone: "b" } });
      expect(entity.golden).toMatchObject({ firstName: "Adalind", birthDate: "1971-04-19", taxId: "536-90-4399" });
      const agent = await api.as("agent");
      const { text } = await agent.send("GET", `${path}/entities/${entity.id}`);
      expect(text).toContain("***-**-4399");
      expect(text).not.toMatch(/536-?90/);
      expect((await agent.call("GET", `${path}/search?q=536904399`)).hits).toEqual([]);
      expect((await api.send("GET", `${path}/entities/E99`)).status).toBe(404);
    });

    test("follows the knowledge base's rules, and a pin outranks them through an update", async () => {
      const survivorship = { fields: { tier: { strategy: "longest" } } };
      await service.api.call("PUT", "/v1/knowledge-bases/tiers", { extends: "contacts", survivorship });
      await service.api.call("POST", "/v1/knowledge-bases/tiers/publish");
      const records = { a: { ...ADA, tier: "platinum" }, b: { ...ADA, tier: "tin" } };
      const { api, path, entityOf } = await masterOf(records, { knowledgeBase: "tiers" });
      const pin = `${path}/entities/${(await entityOf("a")).id}/pins/tier`;
      expect((await entityOf("a")).golden.tier).toBe("platinum");
      await api.call("PUT", pin, { recordId: "b" });
      await api.store(path, "b", { ...ADA, tier: "iron" });
      expect(await entityOf("a")).toMatchObject({ golden: { tier: "tin" }, lineage: { tier: "b" }, pinned: ["tier"] });
      expect((await api.call("DELETE", pin)).golden.tier).toBe("platinum");
    });

    test("has its name and address pinned whole", async () => {
      const moved = { ...ADA, name: "Adalind Rose Vossberg", address: "7 Ridge Rd", city: "Xenia", zip: "45385" };
      const { api, path } = await masterOf({ a: ADA, b: moved });
      await api.call("PUT", `${path}/entities/E1/pins/name`, { recordId: "a" });
      const { golden } = await api.call("PUT", `${path}/entities/E1/pins/city`, { recordId: "a" });
      expect(golden).toMatchObject({ name: ADA.name, address: "41 PERRY ST APT 6", postalCode: "45402" });
      expect((await api.call("DELETE", `${path}/entities/E1/pins/name`)).golden.name).toBe(moved.name);
      expect((await api.send("PUT", `${path}/entities/E1/pins/phone`, { recordId: "a" })).status).toBe(400);
    });

    test("shares a household with relatives at its door", async () => {
      const { get, entityOf } = await masterOf({
        a: ADA,
        spouse: { name: "Gregor Vossberg", address: "41 Perry Street #6, Dayton OH 45402-1234" },
        upstairs: { ...HOME, name: "Henk Vossberg", address: "41 Perry St Apt 9" },
        lodger: { ...HOME, name: "Ivo Lang" },
      });
      const { members } = await get(`/entities/${(await entityOf("a")).id}/household`);
      expect(members.map(({ recordIds }) => recordIds)).toEqual([["a"], ["spouse"]]);
    });
  });

  describe("decisions", () => {
    test("a merge keeps the retired id, is in the feed and history, and can be undone once", async () => {
      const { api, path, get, post, groups } = await masterOf(STRANGERS);
      const { cursor } = await get("/changes?cursor=now");
      const { id } = await post("/entities/merge", { entityIds: ["E3", "E1"], note: "Rang them" });
      expect(await get("/entities/E3")).toMatchObject({ id: "E1", recordIds: ["a", "c"] });
      const merged = { kind: "merged", recordId: "c", entityId: "E1", formerEntityId: "E3", reason: `decision ${id}` };
      expect((await get(`/changes?cursor=${cursor}`)).changes.at(-1)).toMatchObject(merged);
      const history = (await get("/entities/E1/history")).changes;
      expect(history.filter(({ kind }) => kind === "created").map(({ recordId }) => recordId)).toEqual(["c", "a"]);
      expect((await get("/decisions?entityId=E1")).decisions).toMatchObject([{ id, note: "Rang them" }]);

      await post(`/decisions/${id}/undo`);
      expect(await groups()).toEqual(["a", "b", "c"]);
      expect((await api.send("POST", `${path}/decisions/${id}/undo`)).status).toBe(409);
    });

    test("a split holds, a merge against it needs `override`, and undoing that restores the split", async () => {
      const { api, path, post, groups, entityOf } = await masterOf({ a: ADA, b: ADA, c: ADA });
      const split = await post("/entities/E1/split", { recordIds: ["c"] });
      expect(await groups()).toEqual(["ab", "c"]);
      const entityIds = ["E1", (await entityOf("c")).id];
      const refused = await api.send("POST", `${path}/entities/merge`, { entityIds });
      expect([refused.status, refused.json.standing.length]).toEqual([409, 2]);
      const merge = await post("/entities/merge", { entityIds, override: true });
      expect([merge.replaced, await groups()]).toEqual([2, ["abc"]]);
      expect((await api.send("POST", `${path}/decisions/${split.id}/undo`)).status).toBe(409);
      await post(`/decisions/${merge.id}/undo`);
      expect(await groups()).toEqual(["ab", "c"]);
    });

    test("one that contradicts others is refused, and changes nothing", async () => {
      const { api, path, get, decide, groups } = await masterOf(STRANGERS);
      await decide("a", "b", "same");
      await decide("b", "c", "same");
      expect((await decide("a", "c", "different")).json).toMatchObject({
        status: 409,
        detail: expect.stringContaining("a and b are the same"),
      });
      expect((await decide("b", "c", "different")).json.replaced).toBe(1);
      expect((await decide("a", "c", "same")).status).toBe(409);
      const store = { id: "c", record: STRANGERS.c, entity: "E1" };
      expect((await api.send("POST", `${path}/records`, store)).status).toBe(409);
      expect(await groups()).toEqual(["ab", "c"]);
      const page = await get("/decisions?limit=2");
      const rest = await get(`/decisions?cursor=${page.next}`);
      expect([...page.decisions, ...rest.decisions].map(({ kind }) => kind)).toEqual(["different", "same", "same"]);
    });
  });

  describe("review", () => {
    const FATHER_AND_SON = {
      sr: { name: "Otto Reyes", dob: "1950-02-11", ...HOME },
      jr: { name: "Otto Reyes", dob: "1984-09-23", ...HOME },
    };
    const EITHER = { name: "Otto Reyes", ...HOME };

    test("possible duplicates are paged, and leave when decided", async () => {
      const { get, decide } = await masterOf({ ...FATHER_AND_SON, x: EITHER });
      const { duplicates: all } = await get("/reviews/duplicates");
      const idsOf = (pairs) => pairs.map(({ records }) => records.map(({ id }) => id).join());
      expect(idsOf(all)).toEqual(expect.arrayContaining(["sr,x", "jr,x"]));
      expect(all.filter(({ decision }) => decision !== "possible")).toEqual([]);
      expect((await get("/reviews")).duplicates).toBe(all.length);
      const { next } = await get("/reviews/duplicates?limit=1");
      expect((await get(`/reviews/duplicates?cursor=${next}`)).duplicates).toEqual(all.slice(1));
      await decide("sr", "x", "same");
      await decide("jr", "x", "different");
      expect((await get("/reviews")).duplicates).toBe(0);
    });

    test("a flagged record is put right step by step, and the same row sent again undoes nothing", async () => {
      const record = { name: "Ivo Lang", email: "ivo@gmial.com", workEmail: "lang@hotmial.com" };
      const { api, path, get, post } = await masterOf({ a: record, b: ADA });
      const [{ prompts }, ...others] = (await get("/reviews/records")).records;
      expect([prompts.length, others]).toEqual([2, []]);
      await post("/reviews/records/a", { answers: { [prompts[0].id]: "keep" } });
      expect((await get("/reviews/records")).records[0].prompts).toEqual([prompts[1]]);
      await post("/reviews/records/a", { answers: { [prompts[1].id]: prompts[1].options[0].id } });
      expect((await api.store(path, "a", record)).outcome).toBe("unchanged");
      expect((await get("/reviews")).records).toBe(0);
      expect((await get("/records/a")).record.workEmail).toBe("lang@hotmail.com");
    });

    test("an agent picks the entity of a record that fits two, but only while it fits", async () => {
      const { api, path } = await masterOf(FATHER_AND_SON);
      const promptOf = async (caller) =>
        (await caller.check(path, EITHER)).prompts.find(({ id }) => id === "duplicate.entity");
      expect((await promptOf(api)).options.map(({ id }) => id)).toEqual(["E1", "E2", "new", "keep"]);
      expect(await promptOf(await api.as("till"))).toBeUndefined();
      const answers = { "duplicate.entity": "E2" };
      expect((await api.store(path, "other", STRANGERS.a, { answers })).outcome).toBe("created");
      expect(await api.store(path, "x", EITHER, { answers })).toMatchObject({ outcome: "linked", entityId: "E2" });
    });
  });

  test("the master's addresses supply the North or South question, to agents alone", async () => {
    const at = (street, name) => ({ name, street, zip: "45402" });
    const { api, path, get } = await masterOf({ n: at("9 N Elm St", "Ivo Lang"), s: at("9 S Elm St", "Mina Roth") });
    const record = at("9 Elm Street Apt 2", "Teo Marsh");
    const { verdict, prompts } = await api.check(path, record);
    expect([verdict, prompts]).toMatchObject([
      "accept",
      [{ field: "street", optional: true, question: "Is that North or South Elm Street?" }],
    ]);
    for (const role of ["public", "till"]) expect((await (await api.as(role)).check(path, record)).prompts).toEqual([]);

    const answers = { [prompts[0].id]: prompts[0].options[1].id };
    expect(await api.check(path, record, { answers })).toMatchObject({
      prompts: [],
      fields: { street: { source: record.street, output: "9 S ELM ST APT 2", status: "corrected" } },
    });
    expect((await api.check(path, record, { answers: { [prompts[0].id]: "keep" } })).prompts).toEqual([]);
    expect((await api.check(path, at("11 Elm St", "Teo Marsh"), { answers })).record.street).toBe("11 ELM ST");
    await api.store(path, "t", record, { answers });
    expect(await get("/records/t")).toMatchObject({ source: record, record: { street: "9 S ELM ST APT 2" } });
  });

  test("search finds an entity at once, by words, a typo, a phone number or an id", async () => {
    const { api, path, get } = await masterOf({ ...STRANGERS, x: ADA, y: { ...ADA, phone: "(937) 555-0142" } });
    const found = async (q) => (await get(`/search?q=${encodeURIComponent(q)}`)).hits.map(({ id }) => id);
    const queries = [
      "vossberg perry",
      "Vosberg",
      "adal",
      "937 555 0142",
      "vossberg 0142",
      "adalind@example.org",
      "E4",
      "x",
    ];
    const findsAll = async () => {
      for (const q of queries) expect([q, await found(q)]).toEqual([q, ["E4"]]);
      expect(await found("vossberg lang")).toEqual([]);
    };
    await findsAll();
    await indexed(path, "vossberg", 2);
    await findsAll();
    await api.call("PATCH", `${path}/records/a`, { record: { name: "Ivo Quarrington" } });
    expect([await found("quarrington"), await found("lang")]).toEqual([["E1"], []]);
  });

  test("search reads the database while Meilisearch is down", async () => {
    const { path } = await masterOf({ ...STRANGERS, x: ADA });
    const down = createServer((_request, response) => response.writeHead(503).end()).listen(0, "127.0.0.1");
    await once(down, "listening");
    const meilisearch = new MeilisearchServer(`http://127.0.0.1:${down.address().port}`, undefined, "down");
    const reader = {
      collection: collectionAt(path),
      actor: { id: "test", role: "agent" },
      pool: service.services.pool,
    };
    const found = await searchMaster(reader, meilisearch, { q: "vosberg perry", limit: 5 }).finally(() => down.close());
    expect(found).toMatchObject({ hits: [{ recordId: "x" }], isComplete: true });
  });

  const collectionAt = (path) => service.services.collections.all().find(({ name }) => path.endsWith(name));

  /** Waits until Meilisearch, if it is in use, holds that many of a collection's records with a word. */
  async function indexed(path, word, count) {
    const { meilisearch } = service.services.indexes;
    const index = meilisearch?.feeder.index(meilisearch.indexNameOf(await collectionAt(path).head()));
    if (index) await vi.waitFor(async () => expect((await index.search(word)).hits).toHaveLength(count), 60_000);
  }

  test("exports are tables on request, with formulas made harmless", async () => {
    const { api, path } = await masterOf({ a: { name: "Ivo Lang", id: "7" } });
    await api.store(path, "b", { name: "Mina Roth", note: "=1+1" }, { system: "crm" });
    const csv = async (route) => (await api.call("GET", path + route, undefined, { accept: "text/csv" })).split("\n");
    expect(await csv("/export")).toEqual([
      "id,entityId,name,id_2,note",
      "a,E1,Ivo Lang,7,",
      "crm:b,E2,Mina Roth,,'=1+1",
      "",
    ]);
    expect((await csv("/export/cross-reference")).slice(1)).toEqual(["a,E1,,a", "crm:b,E2,crm,b", ""]);
    expect((await csv("/export/golden"))[2]).toMatch(/^E2,,1,Mina Roth,,Mina,,Roth,+'=1\+1$/);
  });

  describe("training", () => {
    const rows = Array.from({ length: 300 }, (_, i) => ({
      id: `r${i}`,
      ...(i < 200 ? people.customer(i) : people.retyped(i - 200, 1)),
    }));

    test("with too little data it keeps the weights and says so", async () => {
      const { run } = await masterOf(STRANGERS);
      const note = expect.stringContaining("Too few records");
      expect(await run("/train")).toEqual({ fitted: false, note, modelVersion: 0, recordsMoved: 0 });
    });

    test("it makes a version that can be rolled back, and leaves decisions standing", async () => {
      const { get, post, decide, run, entityOf } = await masterOf({ a: ADA, b: ADA, c: STRANGERS.c });
      await post("/batch?mode=import", rows);
      await decide("a", "b", "different");
      await decide("a", "c", "same");
      expect(await run("/train")).toMatchObject({ fitted: true, modelVersion: 1 });
      expect((await entityOf("a")).recordIds).toEqual(["a", "c"]);
      expect((await get("/models/1")).fields.map(({ field }) => field)).toContain("name.given");
      await post("/models/0/use");
      expect((await get("/models")).models).toMatchObject([
        { version: 1, inUse: false },
        { version: 0, inUse: true },
      ]);
    });

    test("a policy is previewed, and entities and the queue follow it only when resolved again", async () => {
      const policy = { rulesOnly: true, rules: [{ name: "tax id", prerequisites: [{ field: "taxId" }] }] };
      const { api, path, get, post, run } = await masterOf({});
      await post("/batch?mode=import", rows);
      const { sizes } = await get("/matching/entity-sizes");
      expect(sizes.reduce((sum, { records, entities }) => sum + records * entities, 0)).toBe(rows.length);
      const joined = rows.length - (await get("")).counts.entities;
      expect(joined).toBeGreaterThan(80);

      const preview = await post("/matching/preview", { policy });
      expect(preview).toMatchObject({ sampled: 300, decisions: { match: 0 }, decisionsNow: { match: joined } });
      expect(preview.changed.examples[0]).toMatchObject({ was: "match", decision: "possible" });
      const total = preview.bins.reduce((sum, { count }) => sum + count, 0);
      expect(total).toBe(preview.decisions.possible + preview.decisions.different);

      await api.call("PUT", "/v1/knowledge-bases/strict", { extends: "contacts", matching: policy });
      await api.call("POST", "/v1/knowledge-bases/strict/publish");
      await api.call("PUT", path, { knowledgeBase: "strict" });
      expect((await run("/train?fit=false")).recordsMoved).toBe(joined);
      expect((await get("/reviews")).duplicates).toBeGreaterThanOrEqual(joined);
      await api.call("PUT", path, {});
      expect((await run("/train?fit=false")).recordsMoved).toBe(joined);
      expect((await get("")).counts.entities).toBe(rows.length - joined);
    });
  });

  describe("erasure", () => {
    /** The tables in which some text stands, even as bytes or in a job's compressed slices. */
    async function tablesHolding(pattern) {
      const { database } = service.services;
      const tables = await database.rows(sql`select tablename as name from pg_tables where schemaname = 'public'`);
      const textOf = (value) => (value instanceof Uint8Array ? Buffer.from(value).toString("latin1") : String(value));
      const holding = [];
      for (const { name } of tables) {
        const rows = await database.rows(sql`select * from ${sql.identifier(name)}`);
        if (name === "job_slices") for (const row of rows) row.packed = await unpacked(row);
        if (rows.flatMap(Object.values).some((value) => pattern.test(textOf(value)))) holding.push(name);
      }
      return holding.sort();
    }

    test("leaves nothing of the person in any table, and keeps them from coming back", async () => {
      const person = { name: "Xiomara Quillfeather", email: "xiomara@example.org", dob: "1968-07-21", ...HOME };
      const { api, path, post, get, decide, run, entityOf } = await masterOf({
        "quillfeather-1": person,
        ...STRANGERS,
      });
      const keyed = (key, body) => api.call("POST", `${path}/records`, body, { "idempotency-key": key });
      await keyed("own", { record: person });
      const relative = { id: "other", record: { name: "X Quilfeather", ...HOME }, entity: "new" };
      expect(JSON.stringify(await keyed("other", relative))).toContain("Xiomara");
      await api.store(path, "quillfeather-2", { name: "Xiomara Q" });
      await post("/decisions", { recordIds: ["quillfeather-1", "quillfeather-2"], decision: "same", note: "Xiomara" });
      await api.call("DELETE", `${path}/records/quillfeather-2`);
      await decide("quillfeather-1", "a", "different");
      await run("/jobs?mode=import", [{ id: "quillfeather-3", ...person }]);
      await run("/jobs?mode=check", [{ id: "quillfeather-3", ...person }]);
      await api.call("PUT", `${path}/entities/E1/pins/email`, { recordId: "quillfeather-1" });
      await api.call("PUT", path, { fields: { nick: "firstName" } });
      const traces = /xiomara|quillfeather|1968-?07-?21/i;
      const holders = ["changes", "decisions", "job_slices", "pins", "record_features", "records", "replies"];
      expect(await tablesHolding(traces)).toEqual(holders);
      await indexed(path, "xiomara", 3);

      await post("/entities/E1/erase");
      await indexed(path, "xiomara", 0);
      expect((await keyed("own", { record: person })).stored.outcome).toBe("suppressed");
      expect((await keyed("other", relative)).stored.recordId).toBe("other");
      for (const id of ["quillfeather-1", "quillfeather-2"]) {
        expect((await keyed(id, { id, record: person })).stored.outcome).toBe("suppressed");
      }
      expect(await tablesHolding(traces)).toEqual([]);
      expect((await api.send("GET", `${path}/entities/E1`)).status).toBe(404);
      expect((await get("/search?q=xiomara")).hits).toEqual([]);
      expect((await entityOf("a")).decisions).toEqual([]);
      expect((await get("")).counts).toEqual({ records: 4, entities: 4 });
      const erased = (await get("/changes")).changes.filter(({ kind }) => kind === "erased");
      expect(erased).toMatchObject(Array(3).fill({ entityId: "E1", recordId: null }));
    });

    test("of a bridging record splits what it bridged", async () => {
      const { name, email, dob } = ADA;
      const records = { a: { name, email }, b: { name, dob, ...HOME }, x: ADA };
      const { post, groups } = await masterOf(records);
      expect(await groups()).toEqual(["abx"]);
      await post("/records/x/erase");
      expect(await groups()).toEqual(["a", "b"]);
    });

    test("takes a person's rare values out of the models' counts", async () => {
      const twin = { ...ADA, name: "Bertram Vossberg", email: "bertram@example.org" };
      const { path, post, run } = await masterOf({ a: ADA, twin });
      await post(
        "/batch?mode=import",
        Array.from({ length: 60 }, (_, i) => people.customer(i)),
      );
      await run("/train");
      const { id } = collectionAt(path);
      const countedValues = async () => {
        const [{ model }] = await service.services.database.rows(
          sql`select model from models where collection_id = ${id}`,
        );
        return JSON.parse(model).frequencies.hashes;
      };
      const surname = valueIdsOf({ lastName: "Vossberg" });
      const before = await countedValues();
      await post("/entities/E1/erase");
      const after = await countedValues();
      expect(before.filter((hash) => surname.includes(hash) && !after.includes(hash))).not.toEqual([]);
      expect(after.length).toBeGreaterThan(before.length / 2);
    });
  });
});

function valueIdsOf(record) {
  const { features } = builtInEngine.prepare(record);
  return countValues([[features], [features]], builtInEngine.scorer.fields).hashes;
}
