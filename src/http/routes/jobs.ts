import { z } from "zod";
import { FOR_STORING } from "../../batch/run-batch.js";
import { Name } from "../../collections/settings.js";
import { RESULT_DAYS } from "../../jobs/expiry.js";
import { Job } from "../../jobs/job-view.js";
import { FILE_MODES } from "../../jobs/kinds.js";
import { problems } from "../problems.js";
import { type App, jsonReply, route } from "../route.js";
import { CollectionParams, IdempotencyHeader, PathId } from "../schemas.js";
import { FILE_BODY, FileQuery, RESULT_CONTENT, resultReply, uploadOf, ViewQuery, viewOf } from "./file-exchange.js";

const MOST_ROW_NUMBER = 2 ** 31 - 1;

const StartQuery = z.strictObject({
  mode: z.enum(FILE_MODES).default("check"),
  distinct: z
    .enum(["true", "false"])
    .default("false")
    .meta({ description: "An import's rows are all different entities." }),
  ...FileQuery.shape,
});

const ListQuery = z.strictObject({
  collection: Name.optional(),
  state: Job.shape.state.optional(),
  kind: Name.optional(),
  before: PathId.optional().meta({ description: "The last job of the page before." }),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});

const ResultQuery = z.strictObject({
  from: z.coerce.number().int().min(1).max(MOST_ROW_NUMBER).optional().meta({ description: "The first row wanted." }),
  ...ViewQuery.shape,
});

const params = z.object({ id: PathId });
const tags = ["Jobs"];
const agent = { role: "agent" } as const;

const start = route(
  { ...agent, mostBytes: Number.POSITIVE_INFINITY },
  {
    operationId: "startJob",
    summary: "Start a job on a file",
    tags,
    method: "post",
    path: "/v1/collections/{name}/jobs",
    request: { params: CollectionParams, query: StartQuery, headers: IdempotencyHeader, body: FILE_BODY },
    responses: { 202: jsonReply("The file was readable, and is kept.", Job), ...problems(404, 409) },
  },
);

const list = route(agent, {
  operationId: "listJobs",
  summary: "List jobs",
  description: "Newest first. An agent's key sees only its own.",
  tags,
  method: "get",
  path: "/v1/jobs",
  request: { query: ListQuery },
  responses: { 200: jsonReply("A page of jobs.", z.object({ jobs: z.array(Job) })) },
});

const read = route(agent, {
  operationId: "getJob",
  summary: "Read a job's state and summary",
  tags,
  method: "get",
  path: "/v1/jobs/{id}",
  request: { params },
  responses: { 200: jsonReply("The job.", Job), ...problems(404) },
});

const result = route(agent, {
  operationId: "getJobResult",
  summary: "Fetch a job's result",
  description: `It is kept for ${RESULT_DAYS} days.`,
  tags,
  method: "get",
  path: "/v1/jobs/{id}/result",
  request: { params, query: ResultQuery },
  responses: {
    200: {
      description: "A result for each row of a check or an import; a JSON report for the other kinds.",
      content: { ...RESULT_CONTENT, "application/json": { schema: z.looseObject({}) } },
    },
    ...problems(404, 406, 409, 413),
  },
});

const cancel = route(agent, {
  operationId: "cancelJob",
  summary: "Cancel a job",
  description: "What it has stored stays, and can be reverted.",
  tags,
  method: "post",
  path: "/v1/jobs/{id}/cancel",
  request: { params },
  responses: { 200: jsonReply("The job, which may have ended first.", Job), ...problems(404) },
});

const revert = route(agent, {
  operationId: "revertImport",
  summary: "Undo an import",
  description:
    "Deletes the records that it created and restores those that it replaced, unless they have changed since.",
  tags,
  method: "post",
  path: "/v1/jobs/{id}/revert",
  request: { params },
  responses: { 202: jsonReply("The job that undoes it.", Job), ...problems(404, 409) },
});

const remove = route(agent, {
  operationId: "deleteJob",
  summary: "Delete a job with its file and result",
  tags,
  method: "delete",
  path: "/v1/jobs/{id}",
  request: { params },
  responses: { 204: { description: "Cancelled, if it was under way, and deleted." }, ...problems(404, 409) },
});

export function registerJobs(app: App): void {
  app.openapi(start, async (c) => {
    const { mode, distinct, ...reading } = c.req.valid("query");
    const upload = await uploadOf(c, { ...reading, ...(mode === "import" && FOR_STORING) });
    const key = c.req.valid("header")["idempotency-key"];
    const job = await c.var.services.jobs.submit(upload, mode, { distinct: distinct === "true" }, key);
    return c.json(job, 202, { location: `/v1/jobs/${job.id}` });
  });

  app.openapi(list, async (c) =>
    c.json({ jobs: await c.var.services.jobs.list(c.var.actor, c.req.valid("query")) }, 200),
  );

  app.openapi(read, async (c) => c.json(await c.var.services.jobs.get(c.req.valid("param").id, c.var.actor), 200));

  app.openapi(result, async (c) => {
    const view = viewOf(c, c.req.valid("query"));
    const found = await c.var.services.jobs.result(c.req.valid("param").id, c.var.actor, view);
    return "report" in found ? (c.json(found.report, 200) as never) : resultReply(c, found.chunks, view, found.notes);
  });

  app.openapi(cancel, async (c) => c.json(await c.var.services.jobs.cancel(c.req.valid("param").id, c.var.actor), 200));

  app.openapi(revert, async (c) => c.json(await c.var.services.jobs.revert(c.req.valid("param").id, c.var.actor), 202));

  app.openapi(remove, async (c) => {
    await c.var.services.jobs.delete(c.req.valid("param").id, c.var.actor);
    return c.body(null, 204);
  });
}
