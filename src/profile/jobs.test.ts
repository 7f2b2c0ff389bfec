import { describe, expect, test, vi } from "vitest";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { ProfileReport } from "./profile-report.js";

describe.each(SET_UPS)("jobs over many records, %s", (setUp) => {
  const service = useService(setUp);

  async function reportOf(path, file) {
    const { api } = service;
    const { id } = await api.call("POST", path, file, file && { "content-type": "text/csv" });
    await vi.waitFor(async () => expect((await api.call("GET", `/v1/jobs/${id}`)).state).toBe("done"), 60_000);
    return api.call("GET", `/v1/jobs/${id}/result`);
  }

  test("a file of several slices is profiled as a whole, and nothing is stored", async () => {
    const collection = await service.api.collection();
    const rows = Array.from({ length: 1500 }, (_, index) => `u${index}@example.org,${index % 3 ? "web" : ""}`);
    const report = ProfileReport.parse(
      await reportOf(`${collection}/jobs?mode=profile`, `c1,channel\n${rows.join("\n")}\n`),
    );
    expect(report).toMatchObject({
      records: 1500,
      fields: [{ distinct: 1500 }, { filled: 1000, distinct: 1 }],
      proposedFields: { c1: "email" },
    });
    expect((await service.api.call("GET", collection)).counts.records).toBe(0);
  });

  test("a collection's profile tells how its records matched", async () => {
    const { api } = service;
    const collection = await api.collection();
    const nora = { name: "Nora Halvorsen", email: "nora@example.org", team: "Audit" };
    await api.store(collection, "1", nora);
    await api.store(collection, "2", nora);
    await api.store(collection, "3", { name: "Idris Bello", team: "AUDIT" });

    const { entitySizes, weights } = ProfileReport.parse(await reportOf(`${collection}/profile`)).matching;
    expect(entitySizes).toEqual([
      { size: 1, entities: 1 },
      { size: 2, entities: 1 },
    ]);
    expect(weights).toMatchObject([{ matched: 1, possible: 0 }]);
    expect((await reportOf(`${collection}/discover`)).domains[0].proposals).toMatchObject([
      { value: "Audit", count: 3 },
    ]);
  });

  test("re-cleaning changes only what the new version cleans differently, and keeps their source and age", async () => {
    const { api } = service;
    const path = "/v1/knowledge-bases/teams";
    await api.call("PUT", path, {});
    await api.call("POST", `${path}/publish`);
    const collection = await api.collection({ knowledgeBase: "teams" });
    const { entityId } = await api.store(collection, "1", { team: "HR" });
    await api.store(collection, "2", { team: "Audit" }, { entity: entityId });
    const domains = { team: { values: [{ value: "People", synonyms: ["HR"] }] } };
    await api.call("PUT", path, { domains, survivorship: { default: { strategy: "mostRecent" } } });
    await api.call("POST", `${path}/publish`);

    expect(await reportOf(`${collection}/reclean`)).toEqual({ records: 2, changed: 1 });
    expect(await api.call("GET", `${collection}/records/1`)).toMatchObject({
      source: { team: "HR" },
      record: { team: "People" },
    });
    expect(await reportOf(`${collection}/reclean`)).toEqual({ records: 2, changed: 0 });
    expect((await api.call("GET", `${collection}/entities/${entityId}`)).golden).toEqual({ team: "Audit" });
  });
});
