// Times requests while PostgreSQL is stopped and while it is silent, and the recovery from each.
// It starts a server of its own, so initdb and pg_ctl must be on PATH: npm run build && npx tsx load-tests/outage.ts
import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "../src/testing/api.js";
import { startOwnPostgres } from "../src/testing/own-servers.js";
import { startProxy } from "../src/testing/proxy.js";
import { createInstallation } from "../src/testing/servers.js";
import { spawnOn } from "../src/testing/service.js";

const REQUESTS = 51;
const PAUSE_MS = 20;
const record = { name: "Ana Silva", email: "ana.silva@example.org" };

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function timeOutage(how: string, api: Api, fail: () => unknown, mend: () => unknown): Promise<void> {
  const post = (route: string) => api.send("POST", `/v1/collections/contacts/${route}`, { record });
  async function median(route: string): Promise<number | undefined> {
    const times = [];
    for (let sent = 0; sent < REQUESTS; sent++) times.push(await millisecondsOf(() => post(route)));
    return times.sort((a, b) => a - b)[Math.floor(REQUESTS / 2)];
  }
  await post("records");
  await fail();
  const firstWriteMs = await millisecondsOf(() => post("records"));
  const [writeMs, checkMs] = [await median("records"), await median("check")];
  await mend();
  const recoveryMs = await millisecondsOf(async () => {
    while ((await post("records")).status === 503) await sleep(PAUSE_MS);
  });
  console.log(JSON.stringify({ how, firstWriteMs, writeMs, checkMs, recoveryMs }));
}

const [postgres, installation] = await Promise.all([startOwnPostgres(), createInstallation()]);
const network = await startProxy(postgres.url);
const outages = [
  ["stopped", postgres.url, () => postgres.stop("immediate"), postgres.start],
  ["silent", network.url, network.silence, network.reset],
] as const;
try {
  for (const [how, DATABASE_URL, fail, mend] of outages) {
    const { api, stop } = await spawnOn({ env: { ...installation.env, DATABASE_URL } });
    await timeOutage(how, api, fail, mend).finally(stop);
  }
} finally {
  network.close();
  await Promise.all([postgres.remove(), installation.remove()]);
}
