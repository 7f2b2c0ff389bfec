import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { useService } from "../../testing/service.js";

const ANSWERS = [
  { value: "Hull", status: "correct" },
  { value: "Antwerpen", status: "corrected", output: "Antwerp", confidence: 0.99 },
  { value: "Bremer", status: "corrected", output: "Bremen", confidence: 0.6 },
  { value: "Atlantis", status: "invalid" },
];
const FILE = "id,port\n1,Cork\n2,Hull\n3,Antwerpen\n4,Bremer\n5,Atlantis\n6,Vigo\n7,Hull\n";
const answering = (response) => response.end(JSON.stringify({ results: ANSWERS }));

async function mockService(respond) {
  const calls = [];
  const server = createServer(async (request, response) => {
    calls.push({ path: request.url, authorization: request.headers.authorization, body: await json(request) });
    respond(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { calls, url: `http://127.0.0.1:${server.address().port}/ports` };
}

describe("an outside service", () => {
  const service = useService();

  async function attached(settings) {
    const name = `kb-${randomUUID()}`;
    const path = `/v1/knowledge-bases/${name}`;
    await service.api.call("PUT", path, { domains: { port: { values: [{ value: "Cork" }] } } });
    await service.api.call("POST", `${path}/publish`);
    await service.api.call("PUT", `${path}/domains/port/service`, settings);
    return { path, collection: await service.api.collection({ kind: "generic", knowledgeBase: name }) };
  }

  async function finished(path, file) {
    const { api } = service;
    const { id } = await api.call("POST", path, file, file && { "content-type": "text/csv" });
    await vi.waitFor(async () => expect((await api.call("GET", `/v1/jobs/${id}`)).state).toBe("done"), 60_000);
    return { job: await api.call("GET", `/v1/jobs/${id}`), result: `/v1/jobs/${id}/result` };
  }

  test("is asked once about each unlisted value, by jobs alone", async () => {
    const { api } = service;
    const { calls, url } = await mockService(answering);
    const { path, collection } = await attached({ url, authorization: "Bearer for-the-mock" });
    expect((await api.check(collection, { port: "Antwerpen" })).record.port).toBe("Antwerpen");
    expect((await api.send("GET", `${path}/domains/port/service`)).text).not.toContain("for-the-mock");

    const lines = await api.lines("GET", (await finished(`${collection}/jobs?mode=check`, FILE)).result);
    expect(lines.map(({ fields: { port } }) => `${port.output} ${port.status}`)).toEqual([
      "Cork correct",
      "Hull correct",
      "Antwerp corrected",
      "Bremer suggested",
      "Atlantis invalid",
      "Vigo new",
      "Hull correct",
    ]);

    await api.store(collection, "3", { port: "Antwerpen" });
    await finished(`${collection}/reclean`);
    expect(await api.call("GET", `${collection}/records/3`)).toMatchObject({
      source: { port: "Antwerpen" },
      record: { port: "Antwerp" },
    });
    const body = { domain: "port", values: ["Hull", "Antwerpen", "Bremer", "Atlantis", "Vigo"] };
    expect(calls).toEqual([{ path: "/ports", authorization: "Bearer for-the-mock", body }]);
  });

  test.each([
    ["status 500", (response) => response.writeHead(500).end()],
    ["status 307", (response) => response.writeHead(307, { location: "/elsewhere" }).end()],
    ["not understood", (response) => response.end("<html>")],
    ["within 500 ms", (response) => response.write("{"), 500],
  ])("that fails (%s) leaves the job to finish and say so", async (cause, respond, timeoutMs = 30_000) => {
    const { calls, url } = await mockService(respond);
    const { collection } = await attached({ url, timeoutMs });
    const { job, result } = await finished(`${collection}/jobs?mode=check`, FILE);
    expect(job.notes.join()).toContain(cause);
    expect(calls.map(({ path }) => path)).toEqual(["/ports"]);
    const [, { fields }] = await service.api.lines("GET", result);
    expect(fields.port.reasons.map(({ code }) => code)).toEqual(["value.new", "service.unavailable"]);
  });

  test("has its corrections kept with the record until it is detached", async () => {
    const { api } = service;
    let respond = answering;
    const { url } = await mockService((response) => respond(response));
    const { path, collection } = await attached({ url, cacheSeconds: 0 });
    const port = async () => (await api.call("GET", `${collection}/records/3`)).record.port;
    await finished(`${collection}/jobs?mode=import`, FILE);
    const { source } = await api.call("GET", `${collection}/records/3`);
    expect((await api.store(collection, "3", source)).outcome).toBe("unchanged");
    await api.call("PATCH", `${collection}/records/3`, { record: { note: "tidal" } });
    expect(await port()).toBe("Antwerp");

    const matching = { rulesOnly: true, rules: [{ name: "one port", prerequisites: [{ field: "port" }] }] };
    await api.call("PUT", path, { domains: { port: { values: [{ value: "Cobh" }] } }, matching });
    await api.call("POST", `${path}/publish`);
    expect((await api.check(collection, { port: "Antwerp" })).duplicates).toMatchObject([{ recordId: "3" }]);

    respond = (response) => response.writeHead(500).end();
    await finished(`${collection}/reclean`);
    expect(await port()).toBe("Antwerp");

    await api.call("DELETE", `${path}/domains/port/service`);
    await finished(`${collection}/reclean`);
    expect(await port()).toBe("Antwerpen");
  });
});
