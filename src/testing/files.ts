import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "../jobs/job-view.js";
import type { Api } from "./api.js";
import { Population } from "./population.js";

export const CSV = { "content-type": "text/csv" };

/** Invented people, a fifth of them twice, with the ids p1, p2 and so on. */
export function peopleCsv(count: number): string {
  const people = new Population(count).rows(count, 0.2).slice(0, count);
  const lines = people.map(({ sketch: { given, family, email, birthDate } }, at) =>
    [`p${at + 1}`, `${given} ${family}`, email, birthDate].join(),
  );
  return `id,name,email,dob\n${lines.join("\n")}\n`;
}

/** Polls a job until it has ended, or until something else is true of it. */
export async function awaitJob(
  api: Api,
  id: string,
  isReady = ({ finishedAt }: Job) => Boolean(finishedAt),
): Promise<Job> {
  for (; ; await sleep(10)) {
    const job: Job = await api.call("GET", `/v1/jobs/${id}`);
    if (isReady(job) || job.finishedAt) return job;
  }
}

export async function runJob(api: Api, collection: string, query: string, csv: string): Promise<Job> {
  return awaitJob(api, (await api.call("POST", `${collection}/jobs?${query}`, csv, CSV)).id);
}
