import { describe, expect, test } from "vitest";
import { ADA, masterOf, people, STRANGERS } from "../../testing/master.js";
import { SET_UPS } from "../../testing/servers.js";
import { useService } from "../../testing/service.js";

describe.each(SET_UPS)("training on %s", (setUp) => {
  const service = useService(setUp);

  const rows = Array.from({ length: 300 }, (_, i) => ({
    id: `r${i}`,
    ...(i < 200 ? people.customer(i) : people.retyped(i - 200, 1)),
  }));

  test("with too little data it keeps the weights and says so", async () => {
    const { run } = await masterOf(service, STRANGERS);
    const note = expect.stringContaining("Too few records");
    expect(await run("/train")).toEqual({ fitted: false, note, modelVersion: 0, recordsMoved: 0 });
  });

  test("it makes a version that can be rolled back, and leaves decisions standing", async () => {
    const { get, post, decide, run, entityOf } = await masterOf(service, { a: ADA, b: ADA, c: STRANGERS.c });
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
    const { api, path, get, post, run } = await masterOf(service, {});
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
