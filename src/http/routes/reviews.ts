import { z } from "zod";
import { Cleaned } from "../../check/cleaned.js";
import { StoreResult } from "../../check/result.js";
import { Next, PageQuery } from "../../entities/paging.js";
import { countReviews, listFlaggedRecords, listPossibleDuplicates, MOST_COUNTED } from "../../entities/reviews.js";
import { patchRecord } from "../../master/records.js";
import { Comparison } from "../../match/comparison.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonBody, jsonReply, route } from "../route.js";
import { CollectionParams, PathId, RecordInput } from "../schemas.js";
import { CheckRequest } from "./check.js";
import { MemberRecord, readerOf } from "./entities.js";

const ReviewCounts = z
  .object({
    duplicates: z.int(),
    records: z.int(),
    isCapped: z.boolean().meta({ description: `A count has reached ${MOST_COUNTED}, where counting stops.` }),
  })
  .meta({ id: "ReviewCounts", example: { duplicates: 12, records: 3, isCapped: false } });

const PossibleDuplicate = z
  .object({ ...Comparison.shape, records: z.array(MemberRecord).length(2) })
  .meta({ id: "PossibleDuplicate", description: "Two records in different entities, the older first." });

const FlaggedRecord = z
  .object({ ...MemberRecord.shape, fields: Cleaned.shape.fields, prompts: Cleaned.shape.prompts })
  .meta({ id: "FlaggedRecord", description: "A record with an invalid field or an open prompt." });

const ReviewAnswers = z
  .strictObject({
    answers: CheckRequest.shape.answers,
    record: RecordInput.optional().meta({ description: "Only the fields to correct or add." }),
  })
  .meta({ id: "ReviewAnswers", example: { answers: { "address.street": "100-n-main-st" } } });

const PairQuery = PageQuery.extend({
  cursor: z
    .string()
    .regex(/^\d{1,10}\.\d{1,10}$/, "is not a cursor that this route gave")
    .optional()
    .meta({ description: "The last page's `next`." }),
});

const tags = ["Review"];

const count = route(
  { role: "steward" },
  {
    operationId: "countReviews",
    summary: "Count what waits for review",
    tags,
    method: "get",
    path: "/v1/collections/{name}/reviews",
    request: { params: CollectionParams },
    responses: { 200: jsonReply("The length of each queue.", ReviewCounts), ...problems(404) },
  },
);

const duplicates = route(
  { role: "steward" },
  {
    operationId: "listPossibleDuplicates",
    summary: "List possible duplicates, oldest first",
    description: "A pair leaves the queue when it is decided with `POST /decisions`.",
    tags,
    method: "get",
    path: "/v1/collections/{name}/reviews/duplicates",
    request: { params: CollectionParams, query: PairQuery },
    responses: {
      200: jsonReply("A page.", z.object({ duplicates: z.array(PossibleDuplicate), next: Next })),
      ...problems(404),
    },
  },
);

const flagged = route(
  { role: "steward" },
  {
    operationId: "listFlaggedRecords",
    summary: "List the records that nobody was there to put right, oldest first",
    tags,
    method: "get",
    path: "/v1/collections/{name}/reviews/records",
    request: { params: CollectionParams, query: PageQuery },
    responses: {
      200: jsonReply("A page.", z.object({ records: z.array(FlaggedRecord), next: Next })),
      ...problems(404),
    },
  },
);

const answer = route(
  { role: "steward" },
  {
    operationId: "answerFlaggedRecord",
    summary: "Answer a flagged record's prompts, or correct its fields",
    description: "What is sent is kept, even if more is open. The record leaves the queue once it is accepted.",
    tags,
    method: "post",
    path: "/v1/collections/{name}/reviews/records/{id}",
    request: {
      params: CollectionParams.extend({ id: PathId.meta({ example: "crm:1001" }) }),
      body: jsonBody(ReviewAnswers),
    },
    responses: { 200: jsonReply("The whole record's result.", StoreResult), ...problems(404) },
  },
);

export function registerReviews(app: App): void {
  app.openapi(count, async (c) => c.json(await countReviews(await collectionOf(c)), 200));

  app.openapi(duplicates, async (c) =>
    c.json(await listPossibleDuplicates(await readerOf(c), c.req.valid("query")), 200),
  );

  app.openapi(flagged, async (c) => c.json(await listFlaggedRecords(await readerOf(c), c.req.valid("query")), 200));

  app.openapi(answer, async (c) => {
    const { record = {}, answers } = c.req.valid("json");
    const input = { record, answers, unattended: true };
    return c.json(await patchRecord(await collectionOf(c), c.var.actor, c.req.valid("param").id, input), 200);
  });
}
