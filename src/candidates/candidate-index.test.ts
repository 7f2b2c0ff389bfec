import { describe, expect, test, vi } from "vitest";
import { People } from "../demo/people.js";
import { homeInTown } from "../demo/town.js";
import { MOST_ENTITIES_PER_KEY } from "../match/nominate.js";
import { builtInEngine } from "../testing/built-in-engine.js";
import { hasServers, SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { keyQuery } from "./meilisearch-server.js";
import { MemoryIndex } from "./memory-index.js";

const NADIA = { name: "Nadia Philips", address: "48 Quarry Rd", zip: "05401", dob: "1984-06-19" };
const NADYA = { name: "nadya fillips", address: "48 Quarry Road", zip: "05401", dob: "6/19/1984" };
const people = new People(3, homeInTown);

describe.each([...SET_UPS, ...(hasServers ? ["postgres"] : [])])("the candidate index: %s", (setUp) => {
  const service = useService(setUp);
  const found = async (collection, record) =>
    (await service.api.check(collection, record)).duplicates.map(({ recordId }) => recordId);

  /** Waits until Meilisearch, if there is one, holds all that has been written. */
  async function indexed(path) {
    const { collections, indexes } = service.services;
    if (!indexes.meilisearch) return;
    const head = await collections
      .all()
      .find(({ name }) => path.endsWith(name))
      .head();
    const index = indexes.meilisearch.feeder.index(indexes.meilisearch.indexNameOf(head));
    await vi.waitFor(
      async () => expect((await index.search(null, keyQuery([]))).hits[0].lastChange).toBe(head.lastChange),
      60_000,
    );
  }

  test("the very next request sees a store, an update and a deletion, and so do later ones", async () => {
    const contacts = await service.api.collection();
    const expectNowAndLater = async (ids) => {
      expect(await found(contacts, NADYA)).toEqual(ids);
      await indexed(contacts);
      expect(await found(contacts, NADYA)).toEqual(ids);
    };
    await service.api.store(contacts, "a", NADIA);
    await expectNowAndLater(["a"]);
    await service.api.store(contacts, "a", people.customer(1));
    await expectNowAndLater([]);
    await service.api.store(contacts, "b", NADIA);
    await expectNowAndLater(["b"]);
    await service.api.call("DELETE", `${contacts}/records/b`);
    await expectNowAndLater([]);
  });

  test("one collection's records are never found in another", async () => {
    const [mine, theirs] = [await service.api.collection(), await service.api.collection()];
    await service.api.store(theirs, "a", NADIA);
    await service.api.store(mine, "z", people.customer(1));
    expect(await found(mine, NADYA)).toEqual([]);
  });

  test("a customer with 500 records is still found", async () => {
    const contacts = await service.api.collection();
    for (let round = 0; round < 10; round++) {
      await Promise.all(Array.from({ length: 50 }, (_, i) => service.api.store(contacts, `${round}-${i}`, NADIA)));
    }
    expect((await service.api.call("GET", contacts)).counts).toEqual({ records: 500, entities: 1 });
    expect(await found(contacts, NADYA)).toHaveLength(1);
  });

  test("a key that many entities share nominates nobody", async () => {
    const contacts = await service.api.collection();
    const email = "front.desk@example.org";
    const guests = Array.from({ length: 2 * MOST_ENTITIES_PER_KEY }, (_, i) => ({ ...people.customer(4 * i), email }));
    await Promise.all(guests.map((guest, i) => service.api.store(contacts, `g${i}`, guest)));
    await indexed(contacts);
    for (let again = 0; again < 2; again++) {
      expect(await found(contacts, { email })).toEqual([]);
      expect((await found(contacts, guests[7]))[0]).toBe("g7");
    }
  });

  test("every check gets the answer that the whole master in memory gives", async () => {
    const contacts = await service.api.collection();
    for (let row = 0; row < 200; row++) await service.api.store(contacts, `r${row}`, people.listed(row));
    const master = new MemoryIndex();
    for (const [i, { id, entityId, source, record }] of (
      await service.api.lines("GET", `${contacts}/export`)
    ).entries()) {
      const { features } = builtInEngine.prepare(source);
      master.put({ number: i + 1, entity: Number(entityId.slice(1)), features, id, record: JSON.stringify(record) });
    }
    await indexed(contacts);
    const probes = Array.from({ length: 100 }, (_, i) => people.retyped(3 * i, 2));
    const results = await Promise.all(probes.map((probe) => service.api.check(contacts, probe)));
    const expected = probes.map((probe) => builtInEngine.match(builtInEngine.prepare(probe), master).duplicates);
    expect(results.map(({ duplicates }) => duplicates)).toEqual(JSON.parse(JSON.stringify(expected)));
    expect(expected.filter((duplicates) => duplicates.length > 0).length).toBeGreaterThan(55);
  });

  test("a new field mapping finds the records stored before it", async () => {
    const contacts = await service.api.collection();
    await service.api.store(contacts, "a", {
      kunde: NADIA.name,
      geboren: NADIA.dob,
      address: NADIA.address,
      zip: NADIA.zip,
    });
    await service.api.call("PUT", contacts, { fields: { kunde: "name", geboren: "birthDate" } });
    await vi.waitFor(async () => expect((await service.api.call("GET", contacts)).reindexing).toBe(false), 60_000);
    expect((await service.api.check(contacts, NADYA)).duplicates).toMatchObject([{ recordId: "a", decision: "match" }]);
    expect(await service.api.store(contacts, "b", NADYA)).toMatchObject({ outcome: "linked" });
  });

  if (setUp !== "servers") return;

  test("it is Meilisearch that nominates, once it has indexed a record", async () => {
    const contacts = await service.api.collection();
    await service.api.store(contacts, "a", NADIA);
    await indexed(contacts);
    const { collections, indexes } = service.services;
    const head = await collections
      .all()
      .find(({ name }) => contacts.endsWith(name))
      .head();
    await indexes.meilisearch.feeder
      .index(indexes.meilisearch.indexNameOf(head))
      .deleteDocument(1)
      .waitTask({ timeout: 60_000 });
    expect(await found(contacts, NADYA)).toEqual([]);
  });
});
