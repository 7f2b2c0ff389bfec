import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { useService } from "../testing/service.js";

const CSV = { "content-type": "text/csv" };
const example = (path) => readFileSync(new URL(`../../docs/examples/${path}`, import.meta.url), "utf8");

describe("the worked examples", () => {
  const service = useService();

  test("cities and countries go from discovery to a cleansed file", async () => {
    const { api } = service;
    const [places, customers, file] = [
      "/v1/knowledge-bases/places",
      "/v1/collections/customers",
      example("customers/customers.csv"),
    ];
    await api.call("PUT", places, { extends: "contacts", domains: { city: {}, country: { closed: true } } });
    await api.call("PUT", customers, {});

    const { id } = await api.call("POST", `${customers}/jobs?mode=discover`, file, CSV);
    await vi.waitFor(async () => expect((await api.call("GET", `/v1/jobs/${id}`)).state).toBe("done"), 60_000);
    for (const { domain, proposals } of (await api.call("GET", `/v1/jobs/${id}/result`)).domains) {
      const decisions = proposals.map(({ value, variants }) => ({
        decision: "approve",
        value,
        synonyms: variants.map((variant) => variant.value),
      }));
      await api.call("POST", `${places}/domains/${domain}/decisions`, { decisions });
    }
    await api.call("POST", `${places}/publish`);
    await api.call("PUT", customers, { knowledgeBase: "places" });

    const cleansed = await api.call("POST", `${customers}/batch?detail=summary`, file, { ...CSV, accept: "text/csv" });
    expect(cleansed).toBe(example("customers/cleansed.csv"));
    expect((await api.check(customers, { city: "Rotterdamm", country: "Holland" })).record.city).toBe("Rotterdam");
    expect((await api.check(customers, { city: "Porto", country: "Portugal" })).verdict).toBe("accept");
    expect((await api.check(customers, { city: "Lyon", country: "France" })).verdict).toBe("reject");
  });

  test("two descriptions of one part are standardized and matched", async () => {
    const { api } = service;
    await api.call("PUT", "/v1/knowledge-bases/parts", example("parts/knowledge.json"));
    await api.call("POST", "/v1/knowledge-bases/parts/publish");
    const parts = await api.collection({ kind: "generic", knowledgeBase: "parts" });

    const lines = await api.lines("POST", `${parts}/batch?mode=import&detail=summary`, example("parts/parts.csv"), CSV);
    expect(lines.map(({ record }) => record.standard)).toEqual([
      "WING ASSEMBLY, DRILL 4 HOLE, 5J868A, HEX BOLT, 1/4 INCH",
      "WING ASSEMBLY, DRILL 4 HOLE, 5J868A, HEX BOLT, 1/4 INCH",
      "WING ASSEMBLY, DRILL 6 HOLE, 5J868A, HEX BOLT, 1/4 INCH",
      "RUDDER ASSEMBLY, DRILL 4 HOLE, 5J869A, RIVET, 3/8 INCH",
    ]);
    const entities = lines.map(({ stored }) => stored.entityId);
    expect(entities.map((entity) => entities.indexOf(entity))).toEqual([0, 0, 2, 3]);
  });
});
