import { describe, expect, test, vi } from "vitest";
import { storeRecords } from "../master/store-records.js";
import { ADA, masterOf } from "../testing/master.js";
import { useService } from "../testing/service.js";
import { buildNextGeneration } from "./generations.js";

const actor = { id: "test", role: "admin" };

describe("index generations", () => {
  const service = useService();

  test("the swap derives the last writes without waiting for a worker", async () => {
    const { api, path, collection } = await masterOf(service, {});
    const { pool, collections } = service.services;
    const { generation } = await collection.head();
    const run = vi.spyOn(pool, "run");
    await buildNextGeneration(collection, pool, async () => Boolean(await api.store(path, "late", ADA)));
    await collections.changed();
    expect(run).not.toHaveBeenCalled();
    expect(collection.engine.spec.generation).toBeGreaterThan(generation);
    expect((await api.check(path, ADA)).duplicates).toMatchObject([{ recordId: "late" }]);
  });

  test("a finding that was prepared before a swap is about the duplicates after it", async () => {
    const record = { who: ADA.name, reach: ADA.email, born: ADA.dob };
    const { api, path, collection, groups } = await masterOf(service, { a: record });
    const put = { id: "b", storable: collection.engine.storable(record), actor, reason: "test", entity: "new" };
    await api.call("PUT", path, { fields: { who: "name", reach: "email", born: "birthDate" } });
    await collection.write((revision) => storeRecords(revision, [put]));
    expect(await groups()).toEqual(["a", "b"]);
  });

  test("closing waits for a build under way", async () => {
    const { api, path } = await masterOf(service, { a: ADA });
    const { pool, collections } = service.services;
    const events = [];
    const closings = [];
    vi.spyOn(pool, "run").mockImplementationOnce(async () => {
      closings.push(collections.close().then(() => events.push("closed")));
      await new Promise(setImmediate);
      events.push("derived");
      return [];
    });
    await api.call("PUT", path, { fields: { nick: "firstName" } });
    await Promise.all(closings);
    expect(events).toEqual(["derived", "closed"]);
  });
});
