import type { CheckRequest, CheckResult, StoreRequest, StoreResult } from "../../openapi/types.js";
import { type CallOptions, type ClientOptions, connect, idempotencyHeader, type WriteOptions } from "./connection.js";
import { dataOf } from "./errors.js";
import type { BatchOptions, JobOptions, Line, ResultOptions, Rows, WaitOptions } from "./files.js";
import * as files from "./files.js";
import { type Ask, settle } from "./prompt-loop.js";

export type * from "../../openapi/types.js";
export type { CallOptions, ClientOptions, Upload, WriteOptions } from "./connection.js";
export { dataOf, RefusedError, UnreachableError } from "./errors.js";
export type { BatchOptions, JobOptions, ResultOptions, Rows, WaitOptions } from "./files.js";
export { linesOf } from "./lines.js";
export type { Answer, Ask } from "./prompt-loop.js";

export type Client = ReturnType<typeof createClient>;

export function createClient(options: ClientOptions) {
  const connection = connect(options);
  const { api, upload, unhurried, collection } = connection;
  const path = { name: collection };

  function check(body: CheckRequest, { signal }: CallOptions = {}): Promise<CheckResult> {
    return dataOf(api.POST("/v1/collections/{name}/check", { params: { path }, body, signal }));
  }

  return {
    api,
    upload,
    unhurried,
    collection,

    /** Checks one record, and stores nothing. */
    check,

    /** Checks a record, putting each prompt to `ask` until none is left. */
    settle: <Request extends StoreRequest>(request: Request, ask: Ask, call?: CallOptions) =>
      settle((body) => check(body, call), request, ask),

    /** Checks and stores one record, at most once. Unless it is accepted or `unattended`, throws a `RefusedError`. */
    store(body: StoreRequest, { idempotencyKey, signal }: WriteOptions = {}): Promise<StoreResult> {
      const params = { path, header: idempotencyHeader(idempotencyKey) };
      return dataOf(api.POST("/v1/collections/{name}/records", { params, body, signal }));
    },

    /** Checks or imports many rows, and yields each one's result as it arrives. */
    batch: <const Options extends BatchOptions = BatchOptions>(rows: Rows, batch?: Options) =>
      files.batch(connection, rows, batch ?? {}) as AsyncGenerator<Line<Options>>,

    /** Hands rows to a job, which goes on without the caller. */
    startJob: (rows: Rows, job: JobOptions = {}) => files.startJob(connection, rows, job),

    /** Returns the job once it is done, failed or cancelled. */
    waitForJob: (id: string, wait: WaitOptions = {}) => files.waitForJob(connection, id, wait),

    /** Yields a check's or an import's results. A reply that breaks off is taken up at the next row. */
    jobResults: <const Options extends ResultOptions = ResultOptions>(id: string, result?: Options) =>
      files.jobResults(connection, id, result ?? {}) as AsyncGenerator<Line<Options>>,
  };
}
