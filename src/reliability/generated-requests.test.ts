import { describe, expect, test } from "vitest";
import { People } from "../demo/people.js";
import { homeInTown } from "../demo/town.js";
import { departureOf, OPERATIONS } from "../testing/openapi.js";
import { RequestGenerator } from "../testing/request-generator.js";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";

/** For a longer run: FUZZ_ROUNDS=100 FUZZ_SEED=1000 npx vitest run generated-requests */
const [ROUNDS, SEED] = [Number(process.env.FUZZ_ROUNDS ?? 2), Number(process.env.FUZZ_SEED ?? 1)];
const REQUESTS_PER_OPERATION = 3;

const people = new People(2, homeInTown);
const records = Array.from({ length: 12 }, (_, i) => (i % 2 ? people.retyped(i - 1, 1) : people.customer(i)));
const recordIds = records.map((_, i) => `r${i}`);
const entityIds = ["E1", "E2", "E3", "E4"];

// Jobs would call whatever address this one was given.
const operations = OPERATIONS.filter(({ operationId }) => operationId !== "putOutsideService");
const isDestructive = ({ method, path }) => method === "DELETE" || path.endsWith("/erase");

async function worldIn(api, name) {
  const [collection, knowledgeBase] = [`/v1/collections/${name}`, `/v1/knowledge-bases/${name}`];
  await api.call("PUT", knowledgeBase, { extends: "contacts", domains: { tier: { values: [{ value: "Gold" }] } } });
  await api.call("POST", `${knowledgeBase}/publish`);
  await api.call("PUT", collection, { knowledgeBase: name });
  await Promise.all(records.map((record, i) => api.store(collection, recordIds[i], record)));
  const decision = await api.call("POST", `${collection}/decisions`, {
    recordIds: ["r0", "r2"],
    decision: "different",
  });
  const job = await api.call("POST", `${collection}/jobs?mode=import`, [{ id: "j", ...people.customer(99) }]);
  const known = [
    [["collections", "collection", "knowledge-bases", "knowledgeBase", "addresses"], [name]],
    [["records", "recordIds", "recordId", "id"], recordIds],
    [["entities", "entityIds", "entityId", "entity"], entityIds],
    [["decisions"], [decision.id ?? "D1"]],
    [["jobs", "before"], [job.id]],
    [
      ["domains", "domain"],
      ["tier", "email"],
    ],
    [
      ["pins", "field", "fields"],
      ["email", "address", "name", "tier"],
    ],
    [["q"], [records[0].name, records[0].address]],
    [["extends"], ["contacts", `${name}@1`]],
  ];
  return { records, known: new Map(known.flatMap(([names, values]) => names.map((key) => [key, values]))) };
}

describe.each(SET_UPS)("requests generated from the OpenAPI document: %s", (setUp) => {
  const service = useService(setUp);
  const seeds = Array.from({ length: ROUNDS }, (_, round) => SEED + round + ROUNDS * SET_UPS.indexOf(setUp));

  test("a batch's summary lines fit the document", async () => {
    const reply = await service.api.send("POST", "/v1/collections/contacts/batch?detail=summary", records);
    const batch = OPERATIONS.find(({ operationId }) => operationId === "runBatch");
    expect([reply.status, departureOf(batch, reply)]).toEqual([200, undefined]);
  });

  test.each(seeds)("none gets a 5xx, and every reply fits the document: seed %i", async (seed) => {
    const { api } = service;
    const generator = new RequestGenerator(seed, await worldIn(api, `world-${seed}`));
    const harmless = operations.filter((operation) => !isDestructive(operation));
    const turns = Array.from({ length: REQUESTS_PER_OPERATION }, () => harmless).flat();
    const faults = [];
    let successes = 0;
    for (const operation of [...turns, ...operations.filter(isDestructive)]) {
      const request = generator.request(operation);
      const reply = await api.send(...request);
      const fault = reply.status >= 500 ? `status ${reply.status}` : departureOf(operation, reply);
      if (fault) faults.push(`${operation.operationId}: ${fault}: ${JSON.stringify(request)}`);
      if (reply.status < 300) successes += 1;
    }
    expect(faults).toEqual([]);
    expect(successes).toBeGreaterThan(turns.length / 4);
  });
});
