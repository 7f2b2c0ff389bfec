import { describe, expect, test } from "vitest";
import { SET_UPS } from "../testing/servers.js";
import { startOn, useService } from "../testing/service.js";
import { addCounts, dropOldCounts, selectCounts } from "./counts.js";
import { GRAINS } from "./periods.js";

const ANNA = { name: "ANNA KOVACS", email: "anna.kovacs@example.org", phone: "217-555-0111", dob: "1971-03-14" };
const HOUR_MS = 3_600_000;

describe.each(SET_UPS)("statistics, %s", (setUp) => {
  const service = useService(setUp);

  test("count a collection's checks by verdict, key and reason, and outlive a restart", async () => {
    const [path, other] = [await service.api.collection(), await service.api.collection()];
    const till = await service.api.as("till", { name: "Front desk" });
    await service.api.store(path, "1", ANNA);
    await service.api.store(path, "2", ANNA);
    await till.check(path, { email: "not an address" });
    await till.check(other, ANNA);

    await service.close();
    Object.assign(service, await startOn(service.installation));
    await service.api.check(path, ANNA);

    for (const [period, steps] of Object.entries({ hour: 60, day: 24, week: 7, month: 30 })) {
      const stats = await service.api.call("GET", `${path}/stats?period=${period}`);
      expect(stats.total).toMatchObject({ accept: 3, confirm: 0, reject: 1 });
      expect(stats.total.p50).toBeGreaterThan(0);
      expect(stats.steps).toHaveLength(steps);
      expect(stats.steps.reduce((sum, { accept }) => sum + accept, 0)).toBe(3);
      expect(stats.keys).toMatchObject([
        { id: "admin", accept: 3 },
        { name: "Front desk", reject: 1 },
      ]);
      expect(stats.reasons).toContainEqual({ code: "name.cased", count: 3 });
      expect(stats.duplicates).toEqual({ match: 2, possible: 0, prevented: 1 });
    }
  });

  test("show the index catching up", async () => {
    const path = await service.api.collection();
    await service.api.store(path, "1", ANNA);
    const indexOf = async () => (await service.api.call("GET", `${path}/stats`)).index;
    await expect
      .poll(indexOf, { timeout: 60_000 })
      .toEqual({ kind: setUp === "servers" ? "meilisearch" : "embedded", lag: 0 });
  });

  test("are for stewards", async () => {
    const agent = await service.api.as("agent");
    expect((await agent.send("GET", "/v1/collections/contacts/stats")).status).toBe(403);
  });

  test.each([
    [1, [1, 1, 1]],
    [3, [0, 1, 1]],
    [72, [0, 0, 1]],
    [32 * 24, [0, 0, 0]],
  ])("keep a count that is %d hours old at these grains: %j", async (hours, kept) => {
    const { database } = service.services;
    const collectionId = 1000 + hours;
    const count = { collectionId, measure: "linked", keyId: "", value: "", count: 1 };
    await addCounts(database, [count], new Date(Date.now() - hours * HOUR_MS));
    await dropOldCounts(database, new Date());
    const rows = await Promise.all(GRAINS.map(({ seconds }) => selectCounts(database, collectionId, seconds, 0)));
    expect(rows.map(({ length }) => length)).toEqual(kept);
  });
});
