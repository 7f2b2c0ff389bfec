import { z } from "zod";
import { FOR_STORING, runBatch } from "../../batch/run-batch.js";
import { problems } from "../problems.js";
import { type App, route } from "../route.js";
import { CollectionParams, IdempotencyHeader } from "../schemas.js";
import { FILE_BODY, FileQuery, RESULT_CONTENT, resultReply, uploadOf, ViewQuery, viewOf } from "./file-exchange.js";

const BatchQuery = z.strictObject({
  mode: z.enum(["check", "import"]).default("check").meta({ description: "`import` also stores each readable row." }),
  ...FileQuery.shape,
  ...ViewQuery.shape,
});

const batch = route(
  { role: "agent", mostBytes: Number.POSITIVE_INFINITY },
  {
    operationId: "runBatch",
    summary: "Check or import a file, and wait for the results",
    tags: ["Files"],
    method: "post",
    path: "/v1/collections/{name}/batch",
    request: { params: CollectionParams, query: BatchQuery, headers: IdempotencyHeader, body: FILE_BODY },
    responses: {
      200: {
        description: "A result for each row, in order. The header `File-Notes` says what was skipped or assumed.",
        content: RESULT_CONTENT,
      },
      ...problems(404, 406, 409),
    },
  },
);

export function registerBatch(app: App): void {
  app.openapi(batch, async (c) => {
    const { mode, detail, filter, golden, ...reading } = c.req.valid("query");
    const view = viewOf(c, { detail, filter, golden });
    const upload = await uploadOf(c, { ...reading, ...(mode === "import" && FOR_STORING) });
    const { jobs, pool } = c.var.services;
    const key = c.req.valid("header")["idempotency-key"];
    const results = key ? await jobs.batchOnce(upload, mode, key, view) : runBatch(pool, upload, mode, view);
    return resultReply(c, results, view, upload.file.facts.notes);
  });
}
