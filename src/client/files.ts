import type { FlatRecord, Job, Paths, ResultLine } from "../../openapi/types.js";
import { type CallOptions, type Connection, idempotencyHeader, type Upload, type WriteOptions } from "./connection.js";
import { dataOf, UnreachableError } from "./errors.js";
import { linesOf } from "./lines.js";
import { backoffMs, pause, retrying } from "./transport.js";

type QueryOf<Operation extends { parameters: { query?: object } }> = NonNullable<Operation["parameters"]["query"]>;

type UploadOptions = WriteOptions & {
  /** Unless given, a Blob's own type; failing that, the service tells it from the content. */
  contentType?: string;
};

export type BatchOptions = QueryOf<Paths["/v1/collections/{name}/batch"]["post"]> & UploadOptions;
export type JobOptions = QueryOf<Paths["/v1/collections/{name}/jobs"]["post"]> & UploadOptions;
export type ResultOptions = QueryOf<Paths["/v1/jobs/{id}/result"]["get"]> & CallOptions;
export type WaitOptions = CallOptions & { onProgress?: (job: Job) => void };

/** Records, or a file in any format that the service reads. */
export type Rows = readonly FlatRecord[] | Upload;

/** With `detail: "summary"`, the line has only some of its members. */
export type Line<Options> = Options extends { detail: "summary" }
  ? Pick<ResultLine, "row" | "id" | "verdict" | "record" | "stored" | "error">
  : ResultLine;

const NDJSON = "application/x-ndjson";
const FIRST_POLL_MS = 50;
const LONGEST_POLL_MS = 1000;

function fileOf(rows: Rows): Upload {
  if (rows instanceof Blob || rows instanceof ReadableStream) return rows;
  const lines = rows.map((record) => `${JSON.stringify(record)}\n`);
  return new Blob(lines, { type: NDJSON });
}

/** A stream cannot be sent a second time. */
const retriesFor = (file: Upload, { retries }: Connection) => (file instanceof Blob ? retries : 0);

export async function* batch(connection: Connection, rows: Rows, options: BatchOptions): AsyncGenerator<ResultLine> {
  const { api, upload, collection: name } = connection;
  const { idempotencyKey, contentType, signal, ...query } = options;
  const file = fileOf(rows);
  const header = query.mode === "import" ? idempotencyHeader(idempotencyKey) : undefined;
  const params = { path: { name }, query, header };
  const send = () =>
    api.POST("/v1/collections/{name}/batch", { params, ...upload(file, contentType), parseAs: "stream", signal });
  yield* linesOf<ResultLine>(await dataOf(retrying(send, retriesFor(file, connection), signal)), signal);
}

export function startJob(connection: Connection, rows: Rows, options: JobOptions): Promise<Job> {
  const { api, upload, collection: name } = connection;
  const { idempotencyKey, contentType, signal, ...query } = options;
  const file = fileOf(rows);
  const params = { path: { name }, query, header: idempotencyHeader(idempotencyKey) };
  const send = () => api.POST("/v1/collections/{name}/jobs", { params, ...upload(file, contentType), signal });
  return dataOf(retrying(send, retriesFor(file, connection), signal));
}

export async function waitForJob({ api }: Connection, id: string, { onProgress, signal }: WaitOptions): Promise<Job> {
  for (let waitMs = FIRST_POLL_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_POLL_MS)) {
    const job = await dataOf(api.GET("/v1/jobs/{id}", { params: { path: { id } }, signal }));
    onProgress?.(job);
    if (job.state !== "queued" && job.state !== "running") return job;
    await pause(waitMs, signal);
  }
}

export async function* jobResults(
  { api, retries }: Connection,
  id: string,
  { signal, ...query }: ResultOptions,
): AsyncGenerator<ResultLine> {
  for (let breaks = 0; ; breaks += 1) {
    const params = { path: { id }, query };
    const body = await dataOf(api.GET("/v1/jobs/{id}/result", { params, parseAs: "stream", signal }));
    try {
      for await (const line of linesOf<ResultLine>(body, signal)) {
        query.from = line.row + 1;
        yield line;
      }
      return;
    } catch (error) {
      if (!(error instanceof UnreachableError) || breaks === retries) throw error;
      await pause(backoffMs(breaks), signal);
    }
  }
}
