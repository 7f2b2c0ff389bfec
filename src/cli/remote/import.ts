import { MEDIA_TYPES } from "../../batch/formats/media-types.js";
import type { Client, Job } from "../../client/index.js";
import { CommandError } from "../exit.js";
import type { OutputOptions, ReadingOptions, ReportOptions, ServiceOptions, ViewOptions } from "../options.js";
import { countsIn, report } from "../report.js";
import { formatOfInput, STANDARD_STREAM } from "../terminal/input.js";
import { say } from "../terminal/messages.js";
import { openOutput, printJson, printReply } from "../terminal/output.js";
import { progressOf } from "../terminal/progress.js";
import { clientOf } from "./client-of.js";
import { download, uploadOf } from "./transfer.js";

type ImportOptions = ServiceOptions &
  ReadingOptions &
  OutputOptions &
  ViewOptions &
  ReportOptions & { system?: string; distinct?: boolean; dryRun?: boolean; wait: boolean };

async function start(client: Client, path: string, options: ImportOptions): Promise<Job> {
  const { system, charset, delimiter, sheet, headerRow, idColumn, dateOrder } = options;
  const format = formatOfInput(path);
  const contentType = format && MEDIA_TYPES[format];
  const reading = { contentType, system, charset, delimiter, sheet, headerRow, idColumn, dateOrder };
  const mode = options.dryRun ? "check" : "import";
  return client.startJob(await uploadOf(path), { mode, distinct: options.distinct ? "true" : "false", ...reading });
}

async function finish(client: Client, { id, kind }: Job): Promise<Job> {
  const show = progressOf(kind === "import" ? "Importing" : "Checking");
  const job = await client.waitForJob(id, { onProgress: ({ progress }) => show(progress) });
  if (job.state === "done") return job;
  throw new CommandError(job.state === "failed" ? `Job ${id} failed: ${job.error}` : `Job ${id} was cancelled.`);
}

export async function importFile(path: string, options: ImportOptions): Promise<void> {
  const client = clientOf(options);
  const takesStandardOutput = options.output === STANDARD_STREAM;
  const output = options.output && (await openOutput({ ...options, json: options.json && takesStandardOutput }));

  const started = await start(client, path, options);
  for (const note of started.notes ?? []) say(note);
  if (!options.wait) return printReply(options, started, started.id);
  if (!options.quiet) say(`Job ${started.id} has the file, and goes on if you stop waiting.`);

  const job = await finish(client, started);
  const params = { path: { id: job.id }, query: { detail: options.detail, filter: options.filter } };
  if (output) {
    await download(output, (asked) =>
      client.api.GET("/v1/jobs/{id}/result", { params, ...client.unhurried, ...asked }),
    );
  }
  if (options.json && !takesStandardOutput) printJson(job);
  const { verdicts = {}, matches = {}, outcomes = {} } = job.summary ?? {};
  const { inFile = 0, ...standings }: Record<string, number> = matches;
  const found = { ...standings, "matching an earlier row": inFile };
  const [lead, counts] = options.dryRun ? ["Nothing was stored", found] : ["Stored", outcomes];
  report(verdicts, options, `${lead}: ${countsIn(counts) || "no rows"}.`);
}
