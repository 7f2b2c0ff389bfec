import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { configFrom } from "../config.js";
import { Database } from "../store/database.js";
import { migrate } from "../store/migrate.js";
import { CONTACTS, ODILE } from "../testing/furnish.js";
import { createInstallation, hasServers, SET_UPS } from "../testing/servers.js";
import { spawnOn } from "../testing/service.js";

const PERSONAL = /odile|varnhagen|quince|555.?0177|1968-03|customer-7|collections\/contacts/i;
const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";

/** An OTLP receiver, and the settings that point at it. */
async function receiver() {
  const bodies = { "/v1/traces": [], "/v1/metrics": [], "/v1/logs": [] };
  const server = createServer(async (request, response) => {
    bodies[request.url].push(await text(request));
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { bodies, url: `http://127.0.0.1:${server.address().port}` };
}

async function serviceWith(setUp, settings, prepare) {
  const installation = await createInstallation(setUp);
  onTestFinished(() => installation.remove());
  if (prepare) await (await Database.open(configFrom(installation.env), prepare)).close();
  const service = await spawnOn({ env: { ...installation.env, SHUTDOWN_DELAY_SECONDS: "0", ...settings } });
  onTestFinished(() => service.stop("SIGKILL"));
  return service;
}

const samplesOf = (scrape) =>
  new Map(
    [...scrape.matchAll(/^(\w.*) (\S+)$/gm)].map(([, series, value]) => [
      series.replace(/,?otel_scope_\w+="[^"]*"/g, "").replace("{}", ""),
      Number(value),
    ]),
  );

/** A failure whose own message and whose query both quote the customer. */
async function withFailingWrite(session) {
  await migrate(session);
  await session.rows(sql`alter table records add check (case when id ~ 'fails' then source::int > 0 else true end)`);
}

describe.each(SET_UPS)("%s", (setUp) => {
  test("metrics, spans and logs tell what happened, and hold nothing personal", async () => {
    const { bodies, url } = await receiver();
    const settings = { OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_EXPORTER_OTLP_PROTOCOL: "http/json", LOG_REQUESTS: "1" };
    const { api, output, stop } = await serviceWith(setUp, settings, withFailingWrite);

    await api.store(CONTACTS, "customer-7", ODILE);
    const traceparent = `00-${TRACE_ID}-00f067aa0ba902b7-01`;
    const checked = await api.send("POST", `${CONTACTS}/check`, { record: ODILE }, { traceparent });
    const failed = await api.send("POST", `${CONTACTS}/records`, {
      id: "customer-7-fails",
      record: ODILE,
      unattended: true,
    });
    await api.call("GET", `${CONTACTS}/records/customer-7`);
    await api.call("GET", `${CONTACTS}/search?q=Varnhagen`);
    await api.call("POST", `${CONTACTS}/batch`, "Odile Varnhagen,name\n1,Odile\n", { "content-type": "text/csv" });
    await api.send("POST", `${CONTACTS}/check`, '{"record": Odile');
    await api.send("POST", "/v1/collections/varnhagen/check", { record: ODILE });
    await api.send("GET", "/odile");

    const scrape = await vi.waitFor(async () => {
      const scrape = await api.call("GET", "/v1/metrics");
      expect(Object.fromEntries(samplesOf(scrape))).toMatchObject({
        'dq_up{dependency="database"}': 1,
        ...(setUp === "servers" && { 'dq_up{dependency="meilisearch"}': 1 }),
        'dq_index_lag{collection="contacts"}': 0,
        'dq_stores_total{outcome="created"}': 1,
        'dq_records{collection="contacts"}': 1,
        'dq_jobs{state="queued"}': 0,
        'dq_queue_depth{queue="stores"}': 0,
      });
      return scrape;
    }, 60_000);
    const samples = samplesOf(scrape);
    expect(samples.get("process_memory_usage")).toBeGreaterThan(samples.get("v8js_memory_heap_used"));
    const alerts = readFileSync(new URL("../../docker/alerts.yaml", import.meta.url), "utf8");
    for (const [name] of alerts.matchAll(/\b(dq|http_server|nodejs)_\w+/g)) expect(scrape).toContain(`\n${name}{`);
    expect(await stop()).toBe(0);

    const spans = bodies["/v1/traces"].flatMap((body) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
    const span = spans.find(({ traceId }) => traceId === TRACE_ID);
    expect(span.name).toBe("POST /v1/collections/:name/check");
    expect(span.attributes).toContainEqual({
      key: "request.id",
      value: { stringValue: checked.headers.get("x-request-id") },
    });
    expect(spans.filter(({ status }) => status.code === 2)).toHaveLength(1);
    const exported = JSON.parse(bodies["/v1/metrics"].at(-1)).resourceMetrics[0].scopeMetrics[0].metrics;
    expect(exported.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["http.server.request.duration", "dq.checks", "dq.up", "nodejs.eventloop.delay.p99"]),
    );

    const lines = output.text.split("\n").filter((line) => line && !line.includes("is listening on"));
    const ofFailure = lines
      .map((line) => JSON.parse(line))
      .filter(({ requestId }) => requestId === failed.headers.get("x-request-id"));
    expect(ofFailure).toMatchObject([
      { level: "error", error: { code: "22P02" } },
      { level: "info", status: 500, route: "/v1/collections/:name/records", keyId: "admin" },
    ]);

    for (const told of [scrape, output.text, ...Object.values(bodies).flat()]) {
      expect(told).not.toMatch(PERSONAL);
      expect(told).not.toContain(api.key);
    }
    expect(bodies["/v1/logs"]).toEqual([]);
  });
});

test("by default metrics can be scraped, and nothing connects anywhere or is logged", async () => {
  // The process reports, and refuses, any connection that it would open.
  const watcher = `import { Socket } from "node:net";
    Socket.prototype.connect = () => { console.log("connecting"); throw new Error("refused"); };`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(watcher)}`;
  const { api, output, stop } = await serviceWith("embedded", { NODE_OPTIONS });
  await api.check(CONTACTS, ODILE);
  expect(await api.call("GET", "/v1/metrics")).toMatch(/^dq_checks_total\{collection="contacts",key="admin",.* 1$/m);
  expect(await stop()).toBe(0);
  expect(output.text).toBe(`dq-firewall is listening on ${api.url}\n`);
});

test("an endpoint for traces alone gets spans in the default protobuf, and no metrics", async () => {
  const { bodies, url } = await receiver();
  const settings = { OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_METRICS_EXPORTER: "none" };
  const { api, stop } = await serviceWith("embedded", settings);
  await api.check(CONTACTS, ODILE);
  await stop();
  expect(bodies["/v1/traces"].join()).toContain("POST /v1/collections/:name/check");
  expect(bodies["/v1/metrics"]).toEqual([]);
});

test.runIf(hasServers)("a Meilisearch that never answers shows as down, and the scrape still ends", async () => {
  const silent = createServer();
  await once(silent.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void silent.close());
  const { api } = await serviceWith("postgres", { MEILI_URL: `http://127.0.0.1:${silent.address().port}` });
  const samples = samplesOf(await api.call("GET", "/v1/metrics"));
  expect(samples.get('dq_up{dependency="meilisearch"}')).toBe(0);
  expect(samples.get('dq_index_lag{collection="contacts"}')).toBeNaN();
});
