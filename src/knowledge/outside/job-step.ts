import { eq } from "drizzle-orm";
import type { JobRun } from "../../jobs/job-run.js";
import { jobs } from "../../jobs/tables.js";
import { jobBatches } from "../../profile/run-pass.js";
import { nameKey } from "../comparison-key.js";
import { type ServiceClient, ServiceFailure, VALUES_PER_CALL } from "./client.js";
import type { Finding } from "./protocol.js";
import unlistedTask from "./unlisted-task.js";

const MAX_VALUES_ASKED = 100_000;
const MAX_FAILURES_IN_A_ROW = 3;

/** For each client, the values to ask about, and one more if there are too many. */
async function gatherValues(job: JobRun, clients: ServiceClient[]): Promise<Set<string>[]> {
  const { spec } = job.collection.engine;
  const domains = clients.map(({ domain }) => domain);
  const gathered = clients.map(() => new Set<string>());
  const batches = job.work.each(jobBatches(job, 0), (batch) =>
    job.core.pool.run(unlistedTask, spec, { batch, domains }),
  );
  for await (const found of batches) {
    for (const [index, values] of gathered.entries()) {
      for (const value of found[index] ?? []) if (values.size <= MAX_VALUES_ASKED) values.add(value);
    }
  }
  return gathered;
}

/** Adds a sentence to `notes` if some values go unasked. */
async function askAll(
  job: JobRun,
  client: ServiceClient,
  values: string[],
  notes: string[],
): Promise<Map<string, Finding>> {
  const subject = `The outside service for ${client.domain}`;
  if (values.length > MAX_VALUES_ASKED)
    notes.push(`${subject} was asked about only the first ${MAX_VALUES_ASKED} values.`);
  const findings = new Map<string, Finding>();
  const waiting: string[] = [];
  for (const value of values.slice(0, MAX_VALUES_ASKED)) {
    const cached = client.cached(value);
    if (cached) findings.set(value, cached);
    else waiting.push(value);
  }

  let cause: string | undefined;
  let failuresInARow = 0;
  while (waiting.length > 0 && failuresInARow < MAX_FAILURES_IN_A_ROW) {
    job.progress(0, "asking");
    try {
      for (const finding of await client.ask(waiting.splice(0, VALUES_PER_CALL))) findings.set(finding.value, finding);
      failuresInARow = 0;
    } catch (error) {
      if (!(error instanceof ServiceFailure)) throw error;
      cause = error.message;
      failuresInARow += 1;
    }
  }
  if (cause) notes.push(`${subject} failed: ${cause}. Values not checked by it: ${values.length - findings.size}.`);
  return findings;
}

async function addNotes({ core, id, file }: JobRun, notes: string[]): Promise<void> {
  if (!file || notes.length === 0) return;
  const noted = { ...file, notes: [...new Set([...file.notes, ...notes])] };
  await core.database.orm.update(jobs).set({ file: noted }).where(eq(jobs.id, id));
}

/** Asks about all of a job's values before it starts, so that the cleaning itself never waits. */
export async function askOutsideServices(job: JobRun): Promise<{ notes: string[] } | undefined> {
  const { name, document } = job.collection.engine.spec.cleaning.knowledge;
  const clients = await job.core.knowledgeBases.outside.clientsFor(name, Object.keys(document.domains ?? {}));
  if (clients.length === 0) return undefined;

  const gathered = await gatherValues(job, clients);
  const findings = new Map<string, Map<string, Finding>>();
  const notes: string[] = [];
  for (const [index, client] of clients.entries()) {
    findings.set(nameKey(client.domain), await askAll(job, client, [...(gathered[index] ?? [])], notes));
  }
  await addNotes(job, notes);
  job.work.inform(findings);
  return { notes };
}
