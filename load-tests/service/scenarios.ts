import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type Bench, CONTACTS, describe, secondsFor, whole } from "./bench.js";
import { commands } from "./commands.js";
import { everyRoute } from "./every-route.js";
import { hammer, type Timing } from "./hammer.js";

export type Scenario = (bench: Bench, report: (work: string, figure: string) => void) => Promise<void>;

const CHECK_CONNECTIONS = 10;
const STORE_CONNECTIONS = 32;
const BATCH_ROWS = [100, 50_000];
const JOB_ROWS = 100_000;
const CHECKS_PER_SECOND_BESIDE_JOB = 200;
const CURVE_CONNECTIONS = [1, 2, 5, 10, 25, 50, 100];

const check = (bench: Bench, connections = CHECK_CONNECTIONS) => bench.loadOn(`${CONTACTS}/check`, connections);

async function echoTiming(bench: Bench): Promise<Timing> {
  const echo = spawn(process.execPath, [...process.execArgv, fileURLToPath(new URL("echo.ts", import.meta.url))]);
  try {
    const [url] = await once(echo.stdout, "data");
    return await bench.measure({ ...check(bench), url: String(url).trim() });
  } finally {
    echo.kill();
  }
}

async function awaitMeilisearch(bench: Bench): Promise<void> {
  while ((await bench.api.call("GET", `${CONTACTS}/stats`)).index.lag !== 0) await sleep(500);
}

/** The peer of the server set-up: one plain text query for each record, sent straight to the same index. */
async function textQueryTiming(bench: Bench): Promise<Timing> {
  const { MEILI_URL, MEILI_KEY } = bench.installation.env;
  const headers = { authorization: `Bearer ${MEILI_KEY}` };
  const { results } = (await (await fetch(`${MEILI_URL}/indexes?limit=10000`, { headers })).json()) as {
    results: { uid: string; createdAt: string }[];
  };
  const newest = results.sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt))[0];
  const next = () => {
    const { name, address, zip } = bench.workload.arrival();
    return { value: JSON.stringify({ q: `${name} ${address} ${zip}`, attributesToRetrieve: ["number"] }) };
  };
  return bench.measure({
    ...check(bench),
    url: `${MEILI_URL}/indexes/${newest?.uid}/search`,
    key: MEILI_KEY,
    bodies: { next },
  });
}

export const fillMaster: Scenario = async (bench, report) => {
  const { records } = bench.workload;
  const csv = bench.workload.masterAsCsv();
  const seconds = await secondsFor(() => bench.runJob("import", csv));
  const { counts } = await bench.api.call("GET", CONTACTS);
  report("Import job, upload to done", `${whole(records / seconds)} rows/s; ${whole(counts.entities)} entities`);
  if (bench.installation.env.MEILI_URL)
    report("Meilisearch's lag after it", `${whole(await secondsFor(() => awaitMeilisearch(bench)))} s`);
};

/** In the order that they run. Those that add to the master come last. */
export const SCENARIOS: Record<string, Scenario> = {
  async restart(bench, report) {
    report("Restart to ready", `${(await bench.restart()).toFixed(1)} s, ${whole(bench.megabytes)} MB`);
  },

  async check(bench, report) {
    const isServers = Boolean(bench.installation.env.MEILI_URL);
    const peer = await (isServers ? textQueryTiming(bench) : echoTiming(bench));
    report(isServers ? "Meilisearch text query" : "Bare Hono echo", describe(peer));
    const timing = await bench.measure(check(bench));
    report(
      "Check",
      `${describe(timing)}; ${whole((100 * timing.perSecond) / peer.perSecond)}% of that; ${whole(bench.megabytes)} MB`,
    );
  },

  async curve(bench, report) {
    for (const connections of CURVE_CONNECTIONS) {
      report(`Check, ${connections} connections`, describe(await hammer({ ...check(bench, connections), seconds: 3 })));
    }
  },

  async "batch-check"(bench, report) {
    for (const rows of BATCH_ROWS) {
      const send = (csv: Buffer) => secondsFor(() => bench.drain("POST", `${CONTACTS}/batch?mode=check`, csv));
      await send(bench.workload.arrivalsAsCsv(Math.ceil(rows / 5)));
      report(
        `Batch check, ${whole(rows)} rows`,
        `${whole(rows / (await send(bench.workload.arrivalsAsCsv(rows))))} rows/s`,
      );
    }
  },

  async store(bench, report) {
    report(
      "Store",
      describe(await bench.measure(bench.loadOn(`${CONTACTS}/records`, STORE_CONNECTIONS, { unattended: true }))),
    );
    report(
      "Store, one connection",
      describe(await hammer({ ...bench.loadOn(`${CONTACTS}/records`, 1, { unattended: true }), seconds: 3 })),
    );
  },

  async "batch-import"(bench, report) {
    for (const rows of BATCH_ROWS) {
      const csv = bench.workload.arrivalsAsCsv(rows);
      const seconds = await secondsFor(() => bench.drain("POST", `${CONTACTS}/batch?mode=import&system=batch`, csv));
      report(`Batch import, ${whole(rows)} rows`, `${whole(rows / seconds)} rows/s`);
    }
  },

  async "beside-job"(bench, report) {
    const [csv, load] = [bench.workload.arrivalsAsCsv(JOB_ROWS), check(bench, 2)];
    const job = secondsFor(() => bench.runJob("import", csv));
    const timing = await hammer({ ...load, seconds: 600, perSecond: CHECKS_PER_SECOND_BESIDE_JOB }, job);
    report(
      `Check beside an import job of ${whole(JOB_ROWS)} rows`,
      `${describe(timing)}; the job ran at ${whole(JOB_ROWS / (await job))} rows/s`,
    );
  },

  commands,
  routes: everyRoute,
};
