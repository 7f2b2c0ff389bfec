import { beforeAll, describe, expect, test } from "vitest";
import { townAsCsv } from "../demo/town.js";
import { useService } from "../testing/service.js";
import { standIn } from "../testing/stand-in.js";
import { createClient, dataOf, RefusedError, UnreachableError } from "./index.js";

async function all(lines) {
  const found = [];
  for await (const line of lines) found.push(line);
  return found;
}

describe("with the service", () => {
  const service = useService();
  beforeAll(() => service.api.call("PUT", "/v1/reference/addresses/town", townAsCsv(), { "content-type": "text/csv" }));

  async function newClient(options = {}) {
    const collection = (await service.api.collection()).split("/").at(-1);
    return createClient({ url: service.url, key: service.api.key, collection, timeoutMs: 60_000, ...options });
  }

  /** Loses the reply to the first request, after the service has acted on it. */
  function losingFirstReply() {
    let sent = 0;
    return async (request) => {
      const response = await fetch(request);
      if (++sent > 1) return response;
      await response.text();
      throw new TypeError("fetch failed");
    };
  }

  const recordsIn = async ({ collection }) =>
    (await service.api.call("GET", `/v1/collections/${collection}`)).counts.records;

  test("the prompt loop ends in a request that can be stored", async () => {
    const client = await newClient();
    const record = { name: "Ana Ruiz", email: "ana@gmial.com", address: "100 Main St", zip: "43023" };
    const answers = { "address.street": "100-s-main-st", "email.address": { email: "ana@example.org" } };
    const { request } = await client.settle({ record, observedAt: "2026-03-01T09:00:00Z" }, ({ id }) => answers[id]);
    const stored = await client.store(request);
    expect(stored.record).toMatchObject({ address: "100 S MAIN ST", email: "ana@example.org" });
  });

  test("the prompt loop ends when no answer fits", async () => {
    const { result } = await (await newClient()).settle({ record: { email: "ana@gmial.com" } }, () => "no-such-option");
    expect(result.verdict).toBe("confirm");
  });

  test("a refusal carries its problem", async () => {
    const error = await (await newClient()).store({ record: { email: "nobody" } }).catch((error) => error);
    expect(error).toBeInstanceOf(RefusedError);
    expect(error.problem).toMatchObject({ type: "urn:dq-firewall:not-accepted", result: { verdict: "reject" } });
  });

  test.each([
    ["store", (client, record) => client.store({ record })],
    ["batch", (client, record) => all(client.batch([record], { mode: "import" }))],
    ["job", async (client, record) => client.waitForJob((await client.startJob([record], { mode: "import" })).id)],
  ])("a %s whose reply is lost is repeated, and stores once", async (_, write) => {
    const client = await newClient({ fetch: losingFirstReply() });
    await write(client, { name: "Ana Ruiz" });
    expect(await recordsIn(client)).toBe(1);
  });

  test("a batch streams a file up and its results back", async () => {
    const rows = Array.from({ length: 1200 }, (_, i) => `${i},JOSÉ NUÑEZ\n`);
    const file = new Blob(["id,name\n", ...rows]).stream();
    const lines = await all((await newClient()).batch(file, { detail: "summary" }));
    expect(lines.map(({ id, record }) => `${id},${record.name}`)).toEqual(rows.map((_, i) => `${i},José Nuñez`));
  });
});

describe("with a failing service", () => {
  async function clientFor(listener, options = {}) {
    const seen = [];
    const { url } = await standIn((request, response) => listener(response, seen.push(request.url)));
    return { client: createClient({ url, key: "key", ...options }), seen };
  }

  test.each([
    ["never answers", () => undefined],
    ["stalls in its reply", (response) => response.writeHead(200, { "content-type": "application/json" }).write("{")],
  ])("a service that %s is unreachable", async (_, listener) => {
    const { client } = await clientFor(listener, { timeoutMs: 100, retries: 0 });
    await expect(client.check({ record: {} })).rejects.toThrow(UnreachableError);
  });

  test("an overloaded service is asked again, but not where that could act twice", async () => {
    const { client, seen } = await clientFor((response) => response.writeHead(503).end("busy"), { retries: 1 });
    await expect(client.check({ record: {} })).rejects.toThrow("answered 503");
    await expect(dataOf(client.api.POST("/v1/keys", { body: { role: "till" } }))).rejects.toThrow(RefusedError);
    expect(seen).toEqual(["/v1/collections/contacts/check", "/v1/collections/contacts/check", "/v1/keys"]);
  });

  test("a long Retry-After is passed on", async () => {
    const { client, seen } = await clientFor((response) => response.writeHead(429, { "retry-after": "60" }).end());
    await expect(client.check({ record: {} })).rejects.toMatchObject({ problem: { status: 429 } });
    expect(seen).toHaveLength(1);
  });

  test("the caller's abort ends a request", async () => {
    const stop = new AbortController();
    const { client } = await clientFor(() => stop.abort(new Error("no longer wanted")));
    await expect(client.check({ record: {} }, { signal: stop.signal })).rejects.toThrow("no longer wanted");
  });

  test("a job's results go on from the row after a break", async () => {
    let breakOff = () => {};
    const { client, seen } = await clientFor((response, attempt) => {
      if (attempt > 1) return response.end('{"row":2}\n');
      response.write('{"row":1}\n{"ro');
      breakOff = () => response.destroy();
    });
    const rows = [];
    for await (const { row } of client.jobResults("j1")) {
      rows.push(row);
      breakOff();
    }
    expect([rows, seen]).toEqual([
      [1, 2],
      ["/v1/jobs/j1/result", "/v1/jobs/j1/result?from=2"],
    ]);
  });
});
