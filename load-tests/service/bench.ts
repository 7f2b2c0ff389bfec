import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "../../src/testing/api.js";
import type { Installation } from "../../src/testing/servers.js";
import { spawnOn } from "../../src/testing/service.js";
import { hammer, type Load, type Timing } from "./hammer.js";
import type { Workload } from "./workload.js";

export const CONTACTS = "/v1/collections/contacts";
const CSV = { "content-type": "text/csv" };
const JOB_POLL_MS = 100;
const WARM_UP_SECONDS = 10;
const MOST_BODIES_PER_SECOND = 30_000;

type Running = Awaited<ReturnType<typeof spawnOn>>;

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export const whole = (number: number) => Math.round(number).toLocaleString("en-US");
export const describe = ({ perSecond, p50, p99 }: Timing) =>
  `${whole(perSecond)}/s, p50 ${p50.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms`;

/** The service under test, in its own process, and the ways to load it. */
export class Bench {
  private constructor(
    readonly installation: Installation,
    readonly workload: Workload,
    readonly seconds: number,
    private running: Running,
  ) {}

  static async start(installation: Installation, workload: Workload, seconds: number): Promise<Bench> {
    return new Bench(installation, workload, seconds, await spawnOn(installation));
  }

  get api(): Api {
    return this.running.api;
  }

  get megabytes(): number {
    return Number(execFileSync("ps", ["-o", "rss=", "-p", String(this.running.pid)], { encoding: "utf8" })) / 1024;
  }

  /** Returns the seconds from starting the process until it is ready. */
  async restart(): Promise<number> {
    await this.stop();
    return secondsFor(async () => {
      this.running = await spawnOn(this.installation);
    });
  }

  async stop(): Promise<void> {
    await this.running.stop();
  }

  loadOn(path: string, connections: number, more: object = {}): Load {
    const bodies = this.workload.bodies((WARM_UP_SECONDS + this.seconds) * MOST_BODIES_PER_SECOND, more);
    return { url: this.api.url + path, key: this.api.key, bodies, connections, seconds: this.seconds };
  }

  async measure(load: Load): Promise<Timing> {
    await hammer({ ...load, seconds: WARM_UP_SECONDS });
    return hammer(load);
  }

  async finished(job: { id: string }): Promise<void> {
    for (; ; await sleep(JOB_POLL_MS)) {
      const { state, ...rest } = await this.api.call("GET", `/v1/jobs/${job.id}`);
      if (state === "done") return;
      if (state !== "queued" && state !== "running") throw new Error(`The job ${state}: ${JSON.stringify(rest)}`);
    }
  }

  async runJob(mode: string, csv: Buffer): Promise<void> {
    await this.finished(await this.api.call("POST", `${CONTACTS}/jobs?mode=${mode}`, csv, CSV));
  }

  /** Reads the reply without keeping it. */
  async drain(method: string, path: string, csv?: Buffer): Promise<void> {
    const headers = { authorization: `Bearer ${this.api.key}`, ...(csv && CSV) };
    const response = await fetch(this.api.url + path, { method, headers, body: csv });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    await response.body?.pipeTo(new WritableStream());
  }
}
