import { townAsCsv } from "../../src/demo/town.js";
import { openApiDocument } from "../../src/http/app.js";
import type { Bench } from "./bench.js";
import { timingOf } from "./hammer.js";
import type { Scenario } from "./scenarios.js";

type Call = { query?: string; body?: unknown; csv?: string | Buffer } & Partial<Record<PathPart, string | number>>;
type PathPart = "name" | "id" | "field" | "version" | "domain";

const ROUNDS = 5;
const FILE_ROWS = 1000;
/** A reply larger than this is read and dropped. */
const MOST_KEPT_BYTES = 2 ** 20;

/** Calls operations by their OpenAPI ids, and keeps each one's times. A job is timed until it is done. */
class Stopwatch {
  readonly times = new Map<string, number[]>();
  readonly operations = new Map(
    Object.entries(openApiDocument().paths ?? {}).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { operationId }]) => [String(operationId), { method, path }] as const),
    ),
  );

  constructor(private readonly bench: Bench) {}

  async time(operationId: string, call: Call = {}, { waitsForJob = true } = {}) {
    const { method = "", path = "" } = this.operations.get(operationId) ?? {};
    const parts = { name: "contacts", ...call };
    const url =
      this.bench.api.url + path.replace(/{(\w+)}/g, (_, part: PathPart) => String(parts[part])) + (call.query ?? "");
    const headers = {
      authorization: `Bearer ${this.bench.api.key}`,
      "content-type": call.csv ? "text/csv" : "application/json",
    };
    const start = performance.now();
    const response = await fetch(url, {
      method: method.toUpperCase(),
      headers,
      body: call.csv ?? JSON.stringify(call.body),
    });
    let kept = "";
    for await (const chunk of response.body ?? [])
      if (kept.length < MOST_KEPT_BYTES) kept += Buffer.from(chunk).toString();
    if (!response.ok) throw new Error(`${operationId}: ${kept}`);
    const reply =
      response.headers.get("content-type") === "application/json" && kept.length < MOST_KEPT_BYTES
        ? JSON.parse(kept)
        : {};
    if (response.status === 202 && waitsForJob) await this.bench.finished(reply);
    this.times.set(operationId, [...(this.times.get(operationId) ?? []), performance.now() - start]);
    return reply;
  }
}

async function recordsAndEntities(watch: Stopwatch, { workload }: Bench, round: number): Promise<void> {
  const [a, b, c] = ["a", "b", "c"].map((letter) => `timed-${round}${letter}`);
  const store = async (id = "", record = workload.stranger()) =>
    (await watch.time("storeRecord", { body: { id, record, unattended: true } })).stored.entityId;
  const record = workload.arrival();
  await watch.time("checkRecord", { body: { record } });
  await watch.time("compareRecords", { body: { a: record, b: workload.arrival() } });
  await watch.time("searchEntities", { query: `?q=${encodeURIComponent(record.name ?? "")}` });
  const entityIds = [await store(a), await store(b), await store(c, { ...workload.stranger(), email: "broken" })];
  const [id] = entityIds;
  await watch.time("answerFlaggedRecord", { id: c, body: { record: { email: "" } } });
  await watch.time("getRecord", { id: a });
  await watch.time("patchRecord", { id: a, body: { record: { note: "timed" }, unattended: true } });
  const decision = await watch.time("decide", { body: { recordIds: [a, b], decision: "different" } });
  await watch.time("undoDecision", { id: decision.id });
  await watch.time("mergeEntities", { body: { entityIds } });
  for (const operation of ["getEntity", "getHousehold", "getEntityHistory"]) await watch.time(operation, { id });
  await watch.time("pinField", { id, field: "phone", body: { recordId: b } });
  await watch.time("unpinField", { id, field: "phone" });
  await watch.time("splitEntity", { id, body: { recordIds: [c], override: true } });
  await watch.time("deleteRecord", { id: c });
  await watch.time("eraseRecord", { id: b });
  await watch.time("eraseEntity", { id });
}

async function filesAndJobs(watch: Stopwatch, { workload }: Bench): Promise<void> {
  await watch.time("runBatch", { query: "?mode=check", csv: workload.arrivalsAsCsv(FILE_ROWS) });
  const { id } = await watch.time("startJob", { query: "?mode=import", csv: workload.arrivalsAsCsv(FILE_ROWS) });
  for (const operation of ["getJob", "getJobResult", "revertImport", "deleteJob"]) await watch.time(operation, { id });
  const doomed = await watch.time(
    "startJob",
    { query: "?mode=check", csv: workload.arrivalsAsCsv(10 * FILE_ROWS) },
    { waitsForJob: false },
  );
  watch.times.get("startJob")?.pop();
  await watch.time("cancelJob", { id: doomed.id });
}

async function settings(watch: Stopwatch, { workload }: Bench, round: number): Promise<void> {
  const name = `timed-${round}`;
  const office = { name, domain: "office" };
  await watch.time("putKnowledgeBase", {
    name,
    body: { extends: "contacts", domains: { office: { values: [{ value: "Leeds" }] } } },
  });
  await watch.time("publishKnowledgeBase", { name });
  await watch.time("importDomainValues", { ...office, csv: "New York,NYC\nLos Angeles,LA\n" });
  await watch.time("decideDomainValues", { ...office, body: { decisions: [{ value: "York", decision: "approve" }] } });
  await watch.time("tryKnowledgeBase", { name, body: { record: { office: "nyc" } } });
  await watch.time("putOutsideService", { ...office, body: { url: "http://127.0.0.1:1/never-called" } });
  for (const operation of ["exportDomainValues", "getOutsideService", "deleteOutsideService"])
    await watch.time(operation, office);
  for (const operation of ["getKnowledgeBase", "diffKnowledgeBase", "publishKnowledgeBase", "listKnowledgeVersions"]) {
    await watch.time(operation, { name });
  }
  await watch.time("getKnowledgeVersion", { name, version: 1 });
  await watch.time("rollBackKnowledgeBase", { name, body: { version: 1 } });
  await watch.time("putCollection", { name, body: { knowledgeBase: name } });
  await watch.time("previewDraftOnFile", { name, csv: workload.arrivalsAsCsv(FILE_ROWS) });
  for (const operation of ["deleteCollection", "deleteKnowledgeBase"]) await watch.time(operation, { name });
  await watch.time("loadReferenceAddresses", { name, csv: townAsCsv() });
  await watch.time("suggestAddresses", { query: "?q=100+mai" });
  await watch.time("deleteReferenceAddresses", { name });
  await watch.time("revokeKey", await watch.time("createKey", { body: { role: "till" } }).then(({ id }) => ({ id })));
}

const PLAIN_READS =
  `listJobs listDecisions countReviews listPossibleDuplicates listFlaggedRecords listChanges listModels
  listCollections getCollection listReferenceAddresses listKnowledgeBases listKeys getOwnKey getStats getHealth getReadiness
  getMetrics getValueQueue`.split(/\s+/);

/** Their time grows with the master, so they run once. */
const OVER_THE_MASTER = `countEntitySizes exportRecords exportGolden exportCrossReference getBackup previewDraftOnMaster
  profileCollection discoverCollection recleanCollection train`.split(/\s+/);

/** Times every operation in the OpenAPI document, one call at a time, and fails if one has been left out. */
export const everyRoute: Scenario = async (bench, report) => {
  const watch = new Stopwatch(bench);
  for (let round = 0; round < ROUNDS; round++) {
    await recordsAndEntities(watch, bench, round);
    await filesAndJobs(watch, bench);
    await settings(watch, bench, round);
    for (const operation of PLAIN_READS) await watch.time(operation);
    await watch.time("previewPolicy", { body: {} });
  }
  for (const operation of OVER_THE_MASTER) await watch.time(operation);
  for (const operation of ["getModel", "useModel"]) await watch.time(operation, { version: 1 });

  const medians = [...watch.times].map(([operation, times]) => ({ operation, median: timingOf(times, 1).p50 }));
  for (const { operation, median } of medians.sort((a, b) => b.median - a.median))
    report(operation, `${median.toFixed(1)} ms`);
  const untimed = [...watch.operations.keys()].filter((operation) => !watch.times.has(operation));
  if (untimed.length > 0) throw new Error(`Not timed: ${untimed.join(", ")}`);
};
