import { randomUUID } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { SET_UPS } from "../testing/servers.js";
import { startOn, useService } from "../testing/service.js";

const CSV = { "content-type": "text/csv" };
const ports = (...synonyms) => ({ domains: { port: { values: [{ value: "Cork", synonyms }] } } });

describe.each(SET_UPS)("knowledge bases, %s", (setUp) => {
  const service = useService(setUp);

  async function published(document) {
    const name = `kb-${randomUUID()}`;
    const path = `/v1/knowledge-bases/${name}`;
    await service.api.call("PUT", path, document);
    await service.api.call("POST", `${path}/publish`);
    return { name, path, collection: await service.api.collection({ knowledgeBase: name }) };
  }
  const cleanPort = async (collection, port, api = service.api) => (await api.check(collection, { port })).record.port;

  test("a draft applies once published, and a roll-back publishes the old document again", async () => {
    const { api } = service;
    const { path, collection } = await published(ports("ORK"));
    expect(await api.call("PUT", path, ports("Corcaigh"))).toMatchObject({ version: 1, hasChanges: true });
    expect(await cleanPort(collection, "Corcaigh")).toBe("Corcaigh");
    expect((await api.call("GET", `${path}/diff`)).changes).toMatchObject([{ before: ["ORK"], after: ["Corcaigh"] }]);

    await api.call("POST", `${path}/publish?note=Irish`);
    expect(await cleanPort(collection, "Corcaigh")).toBe("Cork");

    expect(await api.call("POST", `${path}/rollback`, { version: 1 })).toMatchObject({ version: 3, hasChanges: false });
    expect(await cleanPort(collection, "Corcaigh")).toBe("Corcaigh");
    const { versions } = await api.call("GET", `${path}/versions`);
    expect(versions.map(({ note }) => note)).toEqual(["Rolled back to version 1.", "Irish", ""]);
    expect(await api.call("GET", `${path}/versions/2`)).toEqual(ports("Corcaigh"));
  });

  test("two stewards cannot overwrite each other unknowingly", async () => {
    const { path } = await published(ports());
    const stewards = [await service.api.as("steward"), await service.api.as("steward")];
    const read = { "if-match": (await stewards[0].send("GET", path)).headers.get("etag") };
    const replies = await Promise.all(stewards.map((api, index) => api.send("PUT", path, ports(`P${index}`), read)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);

    const [winner, loser] = replies[0].status === 200 ? stewards : stewards.toReversed();
    expect((await loser.send("PUT", path, ports("blind"))).status).toBe(409);
    expect((await loser.send("POST", `${path}/publish`, undefined, read)).status).toBe(412);
    expect((await winner.send("PUT", path, ports("own work"))).status).toBe(200);
  });

  test("a child follows its parent unless it pins a version, and no circle can form", async () => {
    const { api } = service;
    const parent = await published(ports());
    const child = await published({ extends: parent.name });
    const grandchild = await published({ extends: child.name });
    const pinned = await published({ extends: `${parent.name}@1` });
    await api.call("PUT", parent.path, ports("Corcaigh"));
    await api.call("POST", `${parent.path}/publish`);
    expect(await cleanPort(grandchild.collection, "Corcaigh")).toBe("Cork");
    expect(await cleanPort(pinned.collection, "Corcaigh")).toBe("Corcaigh");
    expect((await api.send("PUT", parent.path, { extends: grandchild.name })).json.detail).toMatch(/from itself/);
  });

  test("a publish that would break a child or a mapping changes nothing", async () => {
    const { api } = service;
    const parent = await published(ports());
    await api.call("PUT", parent.collection, { knowledgeBase: parent.name, fields: { harbour: "port" } });
    await api.call("PUT", parent.path, {});
    expect((await api.send("POST", `${parent.path}/publish`)).json.detail).toMatch(/maps harbour to the domain port/);

    await published({ extends: parent.name, domains: { port: { values: [{ value: "Hull" }] } } });
    await api.call("PUT", parent.path, { domains: { port: { type: "integer" } } });
    expect((await api.send("POST", `${parent.path}/publish`)).json.detail).toMatch(/would no longer be valid/);
    expect((await api.call("GET", parent.path)).version).toBe(1);
  });

  test("only an unused knowledge base can be deleted, and its name starts afresh", async () => {
    const { api } = service;
    const { name, path, collection } = await published(ports("Corcaigh"));
    expect((await api.send("DELETE", path)).status).toBe(409);
    expect((await api.send("DELETE", "/v1/knowledge-bases/contacts")).status).toBe(409);
    await api.call("DELETE", collection);
    await api.call("DELETE", path);
    await api.call("PUT", path, ports());
    await api.call("POST", `${path}/publish`);
    expect(await cleanPort(await api.collection({ knowledgeBase: name }), "Corcaigh")).toBe("Corcaigh");
  });

  test("values are imported into the draft, and exported with those inherited", async () => {
    const { api } = service;
    const parent = await published(ports("ORK"));
    const values = `${(await published({ extends: parent.name })).path}/domains/Port/values`;
    await api.call("POST", values, "Cork,Corcaigh\nHull\n", CSV);
    expect(await api.call("GET", values)).toBe("Leading value,Synonym 1,Synonym 2\nCork,ORK,Corcaigh\nHull\n");
    await api.call("POST", `${values}?replace=true`, "Brest\n", CSV);
    expect(await api.call("GET", values)).toBe("Leading value,Synonym 1\nCork,ORK\nBrest\n");
  });

  test("a value can be tried against the draft or an unsaved document", async () => {
    const { api } = service;
    const { path } = await published(ports());
    await api.call("PUT", path, ports("Corcaigh"));
    const tried = async (more) =>
      (await api.call("POST", `${path}/try`, { record: { port: "corcaigh" }, ...more })).record;
    expect(await tried()).toEqual({ port: "Cork" });
    expect(await tried({ document: { domains: { port: { casing: "upper" } } } })).toEqual({ port: "CORCAIGH" });
  });

  test("a preview counts what a draft would change, in the master and in a file", async () => {
    const { api } = service;
    const { path, collection } = await published(ports());
    const typed = ["Cork", "Corcaigh", "Corcaigh", "Atlantis"];
    for (const [index, port] of typed.entries()) await api.store(collection, `${index}`, { port });
    await api.call("PUT", path, { domains: { port: { ...ports("Corcaigh").domains.port, closed: true } } });

    const examples = [
      { source: "Corcaigh", before: { status: "new" }, after: { output: "Cork" }, count: 2 },
      { source: "Atlantis", after: { status: "invalid" }, count: 1 },
    ];
    const expected = {
      records: 4,
      changed: 3,
      newlyRejected: 1,
      fields: [{ valueChanges: 2, statusChanges: 1, examples }],
    };
    const preview = `${collection}/knowledge/preview`;
    expect(await api.call("GET", preview)).toMatchObject(expected);
    expect(await api.call("POST", preview, `port\n${typed.join("\n")}\n`, CSV)).toMatchObject(expected);
    expect((await api.call("GET", `${preview}?limit=1`)).records).toBe(1);
  });

  test("stored values queue up until a steward decides them into the draft", async () => {
    const { api } = service;
    const { path, collection } = await published(ports("ORK"));
    for (const [index, port] of ["Hull", "Hull", "Corke", "Corcaigh", "Atlantis", "ORK"].entries()) {
      await api.store(collection, `${index}`, { port, note: "not a domain" });
    }
    const queued = async () => (await api.call("GET", `${collection}/knowledge/queue`)).domains;
    const [{ proposals }, ...others] = await queued();
    expect(others).toEqual([]);
    expect(proposals.map(({ value, count, status }) => `${value} ${count} ${status}`)).toEqual([
      "Hull 2 new",
      "Corke 1 suggested",
      "Corcaigh 1 new",
      "Atlantis 1 new",
    ]);

    const decisions = [
      { value: "Hull", decision: "approve" },
      { value: "Corcaigh", decision: "approve", synonymOf: "ork" },
      { value: "Corke", decision: "reject", correctTo: "Cork" },
      { value: "Atlantis", decision: "reject" },
    ];
    await api.call("POST", `${path}/domains/port/decisions`, { decisions });
    expect(await queued()).toEqual([]);
    expect((await api.call("GET", path)).draft.domains.port.values).toEqual([
      { value: "Cork", synonyms: ["ORK", "Corcaigh"] },
      { value: "Hull" },
      { value: "Corke", type: "error", correctTo: "Cork" },
      { value: "Atlantis", type: "invalid" },
    ]);
  });

  test("the queue reads the latest writes first, each record once, and forgets an erased person", async () => {
    const { api } = service;
    const { collection } = await published(ports());
    const { entityId } = await api.store(collection, "1", { port: "Hull" });
    await api.store(collection, "2", { port: "Vigo" });
    await api.store(collection, "1", { port: "Brest" });
    async function queued(query = "") {
      const { domains, next } = await api.call("GET", `${collection}/knowledge/queue?${query}`);
      return { values: domains.flatMap(({ proposals }) => proposals.map(({ value }) => value)), next };
    }
    const latest = await queued("limit=1");
    expect(latest.values).toEqual(["Brest"]);
    expect(await queued(`before=${latest.next}`)).toEqual({ values: ["Vigo"] });
    await api.call("POST", `${collection}/entities/${entityId}/erase`);
    expect(await queued()).toEqual({ values: ["Vigo"] });
  });

  test("a table of results has the fields that composites and rules add", async () => {
    const composites = { berth: { domains: ["port", "quay"] } };
    const rules = [{ name: "home", if: { port: { equals: "Cork" } }, set: { zone: "home" } }];
    const { collection } = await published({ ...ports("ORK"), composites, rules });
    const table = async (file, detail) => {
      const headers = { ...CSV, accept: "text/csv" };
      return (await service.api.call("POST", `${collection}/batch?detail=${detail}`, file, headers))
        .trim()
        .split(/\r?\n/);
    };
    expect(await table("id,berth\n1,ORK 4\n2,Hull 9\n", "summary")).toEqual([
      "id,berth,port,quay,zone",
      "1,Cork 4,Cork,4,home",
      "2,Hull 9,Hull,9,",
    ]);
    expect((await table("id,berth\n1,ORK 4\n", "full"))[0]).toContain("zone_Output,zone_Status");
    expect(await table("id,note\n1,calm\n", "summary")).toEqual(["id,note", "1,calm"]);
  });

  test("only a steward of every collection may edit, and only an admin may name a service", async () => {
    const { api } = service;
    const { path } = await published(ports());
    const confined = await api.as("steward", { collections: ["contacts"] });
    expect((await confined.send("PUT", path, {})).status).toBe(403);
    expect((await (await api.as("agent")).send("GET", path)).status).toBe(403);
    const steward = await api.as("steward");
    expect((await steward.send("PUT", `${path}/domains/port/service`, { url: service.url })).status).toBe(403);
  });

  if (setUp !== "servers") return;

  test("another replica hears of a publish", async () => {
    const { path, collection } = await published(ports());
    const other = await startOn(service.installation);
    try {
      await service.api.call("PUT", path, ports("Corcaigh"));
      await service.api.call("POST", `${path}/publish`);
      await vi.waitFor(async () => expect(await cleanPort(collection, "Corcaigh", other.api)).toBe("Cork"));
    } finally {
      await other.close();
    }
  });
});
