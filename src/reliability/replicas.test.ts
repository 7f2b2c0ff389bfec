import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { homesIn, People } from "../demo/people.js";
import { SAMPLE_RECORD, townAsCsv } from "../demo/town.js";
import { Api } from "../testing/api.js";
import { createInstallation, hasServers } from "../testing/servers.js";
import { startOn } from "../testing/service.js";
import { eventually } from "../testing/writers.js";

const people = new People(4, homesIn([{ city: "Madison", state: "WI", zip: "53703" }]));
/** No two of these share a home. */
const stranger = (number) => people.customer(4 * number);

describe.skipIf(!hasServers).each(["servers", "postgres"])("two replicas: %s", (setUp) => {
  let [installation, replicas, a, b] = [];
  beforeAll(async () => {
    installation = await createInstallation(setUp);
    // Both migrate an empty database at once.
    replicas = await Promise.all([startOn(installation), startOn(installation)]);
    [a, b] = replicas.map(({ api }) => api);
  });
  afterAll(async () => {
    await Promise.all(replicas.map((replica) => replica.close()));
    await installation.remove();
  });

  test("having started together, they made one first collection", async () => {
    for (const api of [a, b])
      expect((await api.call("GET", "/v1/collections")).collections).toMatchObject([{ name: "contacts" }]);
  });

  test("racing submissions of one person make one entity", async () => {
    const contacts = await a.collection();
    const submissions = Array.from({ length: 50 }, (_, person) =>
      [a, b, a, b].map((api, copy) => api.store(contacts, `${person}-${copy}`, stranger(person))),
    );
    for (const copies of await Promise.all(submissions.map((copies) => Promise.all(copies))))
      expect(copies.map(({ outcome }) => outcome).filter((outcome) => outcome === "linked")).toHaveLength(3);
    expect((await b.call("GET", contacts)).counts).toEqual({ records: 200, entities: 50 });
  });

  test("a request and its retry, racing, store one record", async () => {
    const contacts = await a.collection();
    for (let person = 0; person < 10; person++) {
      const request = ["POST", `${contacts}/records`, { record: stranger(person), unattended: true }];
      const [first, second] = await Promise.all(
        [a, b].map((api) => api.call(...request, { "idempotency-key": `k${person}` })),
      );
      expect(second).toEqual(first);
    }
    expect((await a.call("GET", contacts)).counts.records).toBe(10);
  });

  test("what one acknowledges, the other's very next check sees", async () => {
    const contacts = await a.collection();
    for (let person = 0; person < 10; person++) {
      await a.store(contacts, "only", stranger(person));
      expect((await b.check(contacts, stranger(person))).duplicates).toMatchObject([{ recordId: "only" }]);
      await b.call("DELETE", `${contacts}/records/only`);
      expect((await a.check(contacts, stranger(person))).duplicates).toEqual([]);
    }
  });

  test("a key and its revocation reach both", async () => {
    const { id, key } = await a.call("POST", "/v1/keys", { role: "till" });
    const status = async () => (await new Api(b.url, key).send("GET", "/v1/key")).status;
    await eventually(async () => expect(await status()).toBe(200));
    await a.call("DELETE", `/v1/keys/${id}`);
    await eventually(async () => expect(await status()).toBe(401));
  });

  test("a published knowledge base reaches both", async () => {
    const publish = async (value) => {
      const domains = { tier: { values: [{ value, synonyms: ["top"] }] } };
      await a.call("PUT", "/v1/knowledge-bases/tiers", { extends: "contacts", domains });
      await a.call("POST", "/v1/knowledge-bases/tiers/publish");
    };
    await publish("Gold");
    const members = await a.collection({ knowledgeBase: "tiers" });
    expect((await b.check(members, { tier: "top" })).record.tier).toBe("Gold");
    await publish("Platinum");
    await eventually(async () => expect((await b.check(members, { tier: "top" })).record.tier).toBe("Platinum"));
  });

  test("reference data reaches both", async () => {
    const contacts = await a.collection();
    await a.call("PUT", "/v1/reference/addresses/town", townAsCsv(), { "content-type": "text/csv" });
    await eventually(async () =>
      expect((await b.check(contacts, SAMPLE_RECORD)).parsed.address.verification).toBe("ambiguous"),
    );
  });

  test("a trained model reaches both", async () => {
    const contacts = await a.collection();
    const rows = Array.from({ length: 1000 }, (_, row) => ({ id: row, ...people.listed(row) }));
    await a.call("POST", `${contacts}/batch?mode=import&detail=summary`, rows);
    const compare = (api) => api.call("POST", `${contacts}/compare`, { a: stranger(1), b: people.retyped(4, 1) });
    const untrained = await compare(b);
    const { id } = await a.call("POST", `${contacts}/train`);
    await eventually(async () => expect((await b.call("GET", `/v1/jobs/${id}`)).state).toBe("done"));
    await eventually(async () => {
      const [ofA, ofB] = await Promise.all([a, b].map(compare));
      expect(ofA).not.toEqual(untrained);
      expect(ofB).toEqual(ofA);
    });
  });
});
