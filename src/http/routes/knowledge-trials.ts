import { z } from "zod";
import { Cleaned } from "../../check/cleaned.js";
import { CollectionSettings } from "../../collections/settings.js";
import { KnowledgeDocument } from "../../knowledge/document.js";
import { PreviewReport } from "../../knowledge/preview.js";
import { stewardQueue } from "../../knowledge/steward-queue.js";
import { previewDraft, previewDraftOnFile, tryRecord } from "../../knowledge/trials.js";
import { DiscoveryReport } from "../../profile/discovery.js";
import { storedBatches } from "../../profile/run-pass.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonBody, jsonReply, route } from "../route.js";
import { CollectionParams, RecordInput } from "../schemas.js";
import { FILE_BODY, FileQuery, uploadOf } from "./file-exchange.js";
import { MOST_DOCUMENT_BYTES, params, path, tags } from "./knowledge-common.js";

const PREVIEWED_RECORDS = 100_000;
const QUEUED_CHANGES = 50_000;

const Trial = CollectionSettings.omit({ knowledgeBase: true }).extend({
  record: RecordInput,
  document: KnowledgeDocument.optional().meta({ description: "Tried in place of the draft, and not saved." }),
});

const tryIt = route(
  { role: "steward", mostBytes: MOST_DOCUMENT_BYTES },
  {
    operationId: "tryKnowledgeBase",
    summary: "Clean a value or a record under the draft",
    tags,
    method: "post",
    path: `${path}/try`,
    request: { params, body: jsonBody(Trial) },
    responses: { 200: jsonReply("A check's result, without duplicates.", Cleaned), ...problems(404) },
  },
);

const PreviewQuery = z.object({
  knowledgeBase: params.shape.name.optional().meta({ description: "Whose draft; the collection's own unless given." }),
});
const previewed = { 200: jsonReply("What publishing would change.", PreviewReport), ...problems(404) };

const previewMaster = route(
  { role: "steward" },
  {
    operationId: "previewDraftOnMaster",
    summary: "Run a draft over the stored records",
    tags,
    method: "get",
    path: "/v1/collections/{name}/knowledge/preview",
    request: {
      params: CollectionParams,
      query: PreviewQuery.extend({ limit: z.coerce.number().int().min(1).default(PREVIEWED_RECORDS) }),
    },
    responses: previewed,
  },
);

const previewFile = route(
  { role: "steward", mostBytes: Number.POSITIVE_INFINITY },
  {
    operationId: "previewDraftOnFile",
    summary: "Run a draft over a file",
    tags,
    method: "post",
    path: "/v1/collections/{name}/knowledge/preview",
    request: { params: CollectionParams, query: PreviewQuery.extend(FileQuery.shape), body: FILE_BODY },
    responses: previewed,
  },
);

const QueueQuery = z.object({
  limit: z.coerce.number().int().min(1).default(QUEUED_CHANGES).meta({ description: "How many changes to read." }),
  before: z.coerce.number().int().min(1).optional().meta({ description: "An earlier reply's `next`." }),
});

const queue = route(
  { role: "steward" },
  {
    operationId: "getValueQueue",
    summary: "List the new and suggested values in stored records that await a decision",
    tags,
    method: "get",
    path: "/v1/collections/{name}/knowledge/queue",
    request: { params: CollectionParams, query: QueueQuery },
    responses: { 200: jsonReply("By domain, commonest first.", DiscoveryReport), ...problems(404) },
  },
);

export function registerKnowledgeTrials(app: App): void {
  app.openapi(tryIt, async (c) => {
    return c.json(await tryRecord(c.var.services.database, c.req.valid("param").name, c.req.valid("json")), 200);
  });

  app.openapi(previewMaster, async (c) => {
    const { knowledgeBase, limit } = c.req.valid("query");
    const collection = await collectionOf(c);
    const batches = storedBatches(collection, { limit });
    return c.json(await previewDraft(c.var.services.pool, collection, knowledgeBase, batches), 200);
  });

  app.openapi(previewFile, async (c) => {
    const { knowledgeBase, ...reading } = c.req.valid("query");
    return c.json(await previewDraftOnFile(c.var.services.pool, await uploadOf(c, reading), knowledgeBase), 200);
  });

  app.openapi(queue, async (c) => {
    return c.json(await stewardQueue(c.var.services.pool, await collectionOf(c), c.req.valid("query")), 200);
  });
}
