import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, test } from "vitest";
import { MeilisearchServer } from "../candidates/meilisearch-server.js";
import { ADA, HOME, masterOf, STRANGERS } from "../testing/master.js";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { searchMaster } from "./search/search.js";

describe.each(SET_UPS)("%s", (setUp) => {
  const service = useService(setUp);

  describe("an entity", () => {
    test("has a golden record with lineage, and tax ids only for stewards", async () => {
      const { api, path, entityOf } = await masterOf(service, {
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
      const { api, path, entityOf } = await masterOf(service, records, { knowledgeBase: "tiers" });
      const pin = `${path}/entities/${(await entityOf("a")).id}/pins/tier`;
      expect((await entityOf("a")).golden.tier).toBe("platinum");
      await api.call("PUT", pin, { recordId: "b" });
      await api.store(path, "b", { ...ADA, tier: "iron" });
      expect(await entityOf("a")).toMatchObject({ golden: { tier: "tin" }, lineage: { tier: "b" }, pinned: ["tier"] });
      expect((await api.call("DELETE", pin)).golden.tier).toBe("platinum");
    });

    test("has its name and address pinned whole", async () => {
      const moved = { ...ADA, name: "Adalind Rose Vossberg", address: "7 Ridge Rd", city: "Xenia", zip: "45385" };
      const { api, path } = await masterOf(service, { a: ADA, b: moved });
      await api.call("PUT", `${path}/entities/E1/pins/name`, { recordId: "a" });
      const { golden } = await api.call("PUT", `${path}/entities/E1/pins/city`, { recordId: "a" });
      expect(golden).toMatchObject({ name: ADA.name, address: "41 PERRY ST APT 6", postalCode: "45402" });
      expect((await api.call("DELETE", `${path}/entities/E1/pins/name`)).golden.name).toBe(moved.name);
      expect((await api.send("PUT", `${path}/entities/E1/pins/phone`, { recordId: "a" })).status).toBe(400);
    });

    test("shares a household with relatives at its door", async () => {
      const { get, entityOf } = await masterOf(service, {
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
      const { api, path, get, post, groups } = await masterOf(service, STRANGERS);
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
      const { api, path, post, groups, entityOf } = await masterOf(service, { a: ADA, b: ADA, c: ADA });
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
      const { api, path, get, decide, groups } = await masterOf(service, STRANGERS);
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
      const { get, decide } = await masterOf(service, { ...FATHER_AND_SON, x: EITHER });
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
      const { api, path, get, post } = await masterOf(service, { a: record, b: ADA });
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
      const { api, path } = await masterOf(service, FATHER_AND_SON);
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
    const { api, path, get } = await masterOf(service, {
      n: at("9 N Elm St", "Ivo Lang"),
      s: at("9 S Elm St", "Mina Roth"),
    });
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
    const { api, path, get, indexed } = await masterOf(service, {
      ...STRANGERS,
      x: ADA,
      y: { ...ADA, phone: "(937) 555-0142" },
    });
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
    await indexed("vossberg", 2);
    await findsAll();
    await api.call("PATCH", `${path}/records/a`, { record: { name: "Ivo Quarrington" } });
    expect([await found("quarrington"), await found("lang")]).toEqual([["E1"], []]);
  });

  test("search reads the database while Meilisearch is down", async () => {
    const { collection } = await masterOf(service, { ...STRANGERS, x: ADA });
    const down = createServer((_request, response) => response.writeHead(503).end()).listen(0, "127.0.0.1");
    await once(down, "listening");
    const meilisearch = new MeilisearchServer(`http://127.0.0.1:${down.address().port}`, undefined, "down");
    const reader = {
      collection,
      actor: { id: "test", role: "agent" },
      pool: service.services.pool,
    };
    const found = await searchMaster(reader, meilisearch, { q: "vosberg perry", limit: 5 }).finally(() => down.close());
    expect(found).toMatchObject({ hits: [{ recordId: "x" }], isComplete: true });
  });

  test("exports are tables on request, with formulas made harmless", async () => {
    const { api, path } = await masterOf(service, { a: { name: "Ivo Lang", id: "7" } });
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

  test("a batch's matched rows get their golden values on request", async () => {
    const { api, path, post } = await masterOf(service, { a: { ...ADA, phone: "937-555-0142", ssn: "536-90-4399" } });
    const agent = await api.as("agent");
    const rows = [ADA, STRANGERS.a];
    const [matched, unmatched] = await agent.lines("POST", `${path}/batch?golden=true&detail=summary`, rows);
    expect([matched.golden, unmatched.golden]).toMatchObject([
      { phone: "+19375550142", taxId: "***-**-4399" },
      undefined,
    ]);
    const csv = await agent.call("POST", `${path}/batch?golden=true`, rows, { accept: "text/csv" });
    expect(csv).toMatch(/Golden_phone,Golden_birthDate,Golden_taxId\n.*,\+19375550142,1971-04-19,/);
    expect(await post("/batch", rows)).not.toContain("golden");
  });
});
