import { z } from "zod";
import { Next, PageQuery } from "../../entities/paging.js";
import { countEntitySizes } from "../../entities/training/entity-sizes.js";
import { listModels, ModelVersion, ModelWeights, readModel, useModel } from "../../entities/training/model-versions.js";
import { previewPolicy } from "../../entities/training/preview-policy.js";
import { Job } from "../../jobs/job-view.js";
import { Comparison } from "../../match/comparison.js";
import { MatchPolicy } from "../../match/policy.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonBody, jsonReply, route } from "../route.js";
import { CollectionParams } from "../schemas.js";
import { MemberRecord, readerOf } from "./entities.js";

const MOST_VERSIONS = 2 ** 31 - 1;

const VersionParams = CollectionParams.extend({
  version: z.coerce.number().int().min(0).max(MOST_VERSIONS).meta({ type: "integer", example: 1 }),
});

const TrainQuery = z.object({
  fit: z.enum(["true", "false"]).default("true").meta({
    description: "`false` keeps the model in use and only resolves again: after a roll-back or a change of policy.",
  }),
});

const PreviewRequest = z
  .strictObject({
    policy: MatchPolicy.optional().meta({ description: "The one in use unless given." }),
    sample: z.int().min(1).max(5000).default(1000).meta({ description: "How many records to try it on." }),
  })
  .meta({ id: "PolicyPreviewRequest", example: { policy: { match: 0.99, ignore: ["phone"] } } });

const TriedPair = z
  .object({
    ...Comparison.shape,
    was: Comparison.shape.decision.meta({ description: "The decision under the policy in use." }),
    records: z.array(MemberRecord).length(2),
  })
  .meta({ id: "TriedPair" });

const Tally = z.object({ match: z.int(), possible: z.int(), different: z.int() });
const examples = z.array(TriedPair);

const PolicyPreview = z
  .object({
    sampled: z.int().meta({ description: "How many records were each paired with their best candidate." }),
    cutOffs: z.object({ match: z.number(), possible: z.number() }).meta({ description: "As weights, in bits." }),
    decisions: Tally,
    decisionsNow: Tally.meta({ description: "The same pairs under the policy in use." }),
    bins: z.array(z.object({ from: z.number(), to: z.number(), count: z.int(), examples })).meta({
      description: "The pairs by weight. The outermost bins also hold all beyond them.",
    }),
    changed: z.object({ count: z.int(), examples }).meta({ description: "The pairs whose decision would change." }),
  })
  .meta({ id: "PolicyPreview" });

const EntitySizes = z
  .object({ sizes: z.array(z.object({ records: z.int(), entities: z.int(), exampleId: z.string() })) })
  .meta({ id: "EntitySizes", example: { sizes: [{ records: 2, entities: 310, exampleId: "E17" }] } });

const steward = { role: "steward" } as const;
const tags = ["Matching"];

const train = route(steward, {
  operationId: "train",
  summary: "Fit the model, and resolve the existing entities again",
  description: "With too little data the job ends `done`, keeps the weights, and says so. Decisions outlive it.",
  tags,
  method: "post",
  path: "/v1/collections/{name}/train",
  request: { params: CollectionParams, query: TrainQuery },
  responses: {
    202: jsonReply("The job. Its result is `{fitted, note, modelVersion, recordsMoved}`.", Job),
    ...problems(404),
  },
});

const list = route(steward, {
  operationId: "listModels",
  summary: "List the model's versions, newest first",
  tags,
  method: "get",
  path: "/v1/collections/{name}/models",
  request: { params: CollectionParams, query: PageQuery },
  responses: { 200: jsonReply("A page.", z.object({ models: z.array(ModelVersion), next: Next })), ...problems(404) },
});

const read = route(steward, {
  operationId: "getModel",
  summary: "Read a version's weights",
  tags,
  method: "get",
  path: "/v1/collections/{name}/models/{version}",
  request: { params: VersionParams },
  responses: { 200: jsonReply("The weights, in bits.", ModelWeights), ...problems(404) },
});

const use = route(steward, {
  operationId: "useModel",
  summary: "Roll the model back, or forward, to a version",
  description: "Existing entities stay as they are. `POST /train?fit=false` resolves them under it.",
  tags,
  method: "post",
  path: "/v1/collections/{name}/models/{version}/use",
  request: { params: VersionParams },
  responses: { 204: { description: "It is in use." }, ...problems(404, 409) },
});

const preview = route(steward, {
  operationId: "previewPolicy",
  summary: "Show how a sample's pairs weigh, under the match policy or another",
  description: "It changes nothing.",
  tags,
  method: "post",
  path: "/v1/collections/{name}/matching/preview",
  request: { params: CollectionParams, body: jsonBody(PreviewRequest) },
  responses: { 200: jsonReply("The histogram, and what would change.", PolicyPreview), ...problems(404) },
});

const sizes = route(steward, {
  operationId: "countEntitySizes",
  summary: "Count entities by their number of records",
  tags,
  method: "get",
  path: "/v1/collections/{name}/matching/entity-sizes",
  request: { params: CollectionParams },
  responses: { 200: jsonReply("Smallest first.", EntitySizes), ...problems(404) },
});

export function registerModels(app: App): void {
  app.openapi(train, async (c) => {
    const options = { fit: c.req.valid("query").fit === "true" };
    const job = await c.var.services.jobs.start(await collectionOf(c), c.var.actor, "train", options);
    return c.json(job, 202, { location: `/v1/jobs/${job.id}` });
  });

  app.openapi(list, async (c) => c.json(await listModels(await collectionOf(c), c.req.valid("query")), 200));

  app.openapi(read, async (c) => c.json(await readModel(await collectionOf(c), c.req.valid("param").version), 200));

  app.openapi(use, async (c) => {
    await useModel(c.var.services.collections, await collectionOf(c), c.req.valid("param").version);
    return c.body(null, 204);
  });

  app.openapi(preview, async (c) => c.json(await previewPolicy(await readerOf(c), c.req.valid("json")), 200));

  app.openapi(sizes, async (c) => c.json(await countEntitySizes(await collectionOf(c)), 200));
}
