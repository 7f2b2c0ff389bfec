import { z } from "zod";
import { CheckResult } from "../../check/result.js";
import { RecordId, SystemName } from "../../master/ids.js";
import { checkRecord } from "../../master/records.js";
import { Comparison } from "../../match/comparison.js";
import { nextTurn } from "../../threads/next-turn.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonBody, jsonReply, route } from "../route.js";
import { CollectionParams, RecordInput } from "../schemas.js";

export const CheckRequest = z
  .strictObject({
    record: RecordInput,
    answers: z
      .record(z.string(), z.string())
      .optional()
      .meta({
        description: "The chosen option's id, by prompt id.",
        example: { "address.street": "100-n-main-st" },
      }),
    id: RecordId.optional().meta({
      description: "The stored record being edited. Its own entity is then no duplicate.",
    }),
    system: SystemName.optional().meta({ description: "The source system. The stored id is then `system:id`." }),
    phonetic: z
      .boolean()
      .optional()
      .meta({ description: "Adds Soundex, NYSIIS and double-metaphone keys to the name." }),
  })
  .meta({ id: "CheckRequest" });

const check = route(
  { role: "public" },
  {
    operationId: "checkRecord",
    summary: "Check one record",
    description:
      "Standardizes a record, asks what only the customer can settle, and finds duplicates. It stores nothing.",
    tags: ["Check"],
    method: "post",
    path: "/v1/collections/{name}/check",
    request: { params: CollectionParams, body: jsonBody(CheckRequest) },
    responses: { 200: jsonReply("The result. Bad data is a result too.", CheckResult), ...problems(404) },
  },
);

const compare = route(
  { role: "agent" },
  {
    operationId: "compareRecords",
    summary: "Compare two records",
    tags: ["Check"],
    method: "post",
    path: "/v1/collections/{name}/compare",
    request: { params: CollectionParams, body: jsonBody(z.strictObject({ a: RecordInput, b: RecordInput })) },
    responses: { 200: jsonReply("The decision, with the evidence for and against.", Comparison), ...problems(404) },
  },
);

export function registerCheck(app: App): void {
  app.openapi(check, async (c) => {
    await nextTurn();
    return c.json(await checkRecord(await collectionOf(c), c.get("actor"), c.req.valid("json")), 200);
  });

  app.openapi(compare, async (c) => {
    const { a, b } = c.req.valid("json");
    return c.json((await collectionOf(c)).engine.compare(a, b), 200);
  });
}
