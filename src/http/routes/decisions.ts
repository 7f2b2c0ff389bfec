import { z } from "zod";
import { decidePair, mergeEntities, splitEntity, undoDecision } from "../../entities/decisions/decide.js";
import { Decision, listDecisions } from "../../entities/decisions/decision-log.js";
import { Next, PageQuery } from "../../entities/paging.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonBody, jsonReply, route } from "../route.js";
import { CollectionParams, PathId } from "../schemas.js";
import { EntityParams } from "./entities.js";

const StoredId = z.union([PathId, z.int().transform(String)]);
const note = z.string().max(1000).optional().meta({ description: "Why. It is erased with the records." });
const override = z.boolean().optional().meta({ description: "Withdraws the standing decisions that it goes against." });

const DecisionRequest = z
  .strictObject({
    recordIds: z.array(StoredId).length(2),
    decision: z.enum(["same", "different", "withdrawn"]).meta({ description: "`withdrawn` leaves it to the model." }),
    note,
  })
  .meta({ id: "DecisionRequest", example: { recordIds: ["crm:1001", "pos:88"], decision: "same" } });

const MergeRequest = z
  .strictObject({ entityIds: z.array(PathId).min(2).max(100), override, note })
  .meta({ id: "MergeRequest", example: { entityIds: ["E17", "E31"], note: "Confirmed by phone" } });

const SplitRequest = z
  .strictObject({ recordIds: z.array(StoredId).min(1).max(1000), override, note })
  .meta({ id: "SplitRequest", example: { recordIds: ["pos:88"], note: "This is the son" } });

const path = "/v1/collections/{name}/decisions";
const tags = ["Decisions"];
const description = "One that contradicts standing decisions gets 409, which lists them under `standing`.";
const decided = { 201: jsonReply("It outranks the model from now on.", Decision), ...problems(404, 409) };

const decide = route(
  { role: "steward" },
  {
    operationId: "decide",
    summary: "Decide whether two records are the same",
    description: `It replaces any earlier decision on these two. ${description}`,
    tags,
    method: "post",
    path,
    request: { params: CollectionParams, body: jsonBody(DecisionRequest) },
    responses: decided,
  },
);

const merge = route(
  { role: "steward" },
  {
    operationId: "mergeEntities",
    summary: "Merge entities",
    description: `The oldest id survives. ${description}`,
    tags,
    method: "post",
    path: "/v1/collections/{name}/entities/merge",
    request: { params: CollectionParams, body: jsonBody(MergeRequest) },
    responses: decided,
  },
);

const split = route(
  { role: "steward" },
  {
    operationId: "splitEntity",
    summary: "Take records out of an entity",
    description: `They stand together, apart from the rest. ${description}`,
    tags,
    method: "post",
    path: "/v1/collections/{name}/entities/{id}/split",
    request: { params: EntityParams, body: jsonBody(SplitRequest) },
    responses: decided,
  },
);

const list = route(
  { role: "steward" },
  {
    operationId: "listDecisions",
    summary: "List decisions, newest first",
    tags,
    method: "get",
    path,
    request: {
      params: CollectionParams,
      query: PageQuery.extend({ entityId: PathId.optional().meta({ description: "Only those about its records." }) }),
    },
    responses: { 200: jsonReply("A page.", z.object({ decisions: z.array(Decision), next: Next })), ...problems(404) },
  },
);

const undo = route(
  { role: "steward" },
  {
    operationId: "undoDecision",
    summary: "Undo a decision, merge or split",
    tags,
    method: "post",
    path: "/v1/collections/{name}/decisions/{id}/undo",
    request: { params: CollectionParams.extend({ id: PathId.meta({ example: "D412" }) }) },
    responses: { 200: jsonReply("The decision, now undone.", Decision), ...problems(404, 409) },
  },
);

export function registerDecisions(app: App): void {
  app.openapi(decide, async (c) =>
    c.json(await decidePair(await collectionOf(c), c.var.actor, c.req.valid("json")), 201),
  );

  app.openapi(merge, async (c) =>
    c.json(await mergeEntities(await collectionOf(c), c.var.actor, c.req.valid("json")), 201),
  );

  app.openapi(split, async (c) =>
    c.json(await splitEntity(await collectionOf(c), c.var.actor, c.req.valid("param").id, c.req.valid("json")), 201),
  );

  app.openapi(list, async (c) => c.json(await listDecisions(await collectionOf(c), c.req.valid("query")), 200));

  app.openapi(undo, async (c) =>
    c.json(await undoDecision(await collectionOf(c), c.var.actor, c.req.valid("param").id), 200),
  );
}
