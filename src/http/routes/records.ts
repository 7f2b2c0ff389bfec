import { z } from "zod";
import { isNewRecord, StoreResult } from "../../check/result.js";
import { RecordId } from "../../master/ids.js";
import { deleteRecord, patchRecord, readRecord, storeRecord } from "../../master/records.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonBody, jsonReply, route } from "../route.js";
import { CollectionParams, IdempotencyHeader, PathId, RecordInput } from "../schemas.js";
import { CheckRequest } from "./check.js";

const StoreRequest = CheckRequest.extend({
  id: RecordId.optional().meta({ description: "Your id for the record. One is made up if you give none." }),
  unattended: z
    .boolean()
    .optional()
    .meta({ description: "Nobody is there to ask: store it whatever the verdict, flagged." }),
  observedAt: z.iso
    .datetime({ offset: true })
    // Years far outside these do not survive the trip through the database's text form.
    .refine((time) => time >= "1900" && time < "3000", "must be between the years 1900 and 2999")
    .optional()
    .meta({ description: "An older write does not replace a newer one." }),
  entity: PathId.optional().meta({ description: "Your own finding, kept as a decision: an entity id, or `new`." }),
}).meta({ id: "StoreRequest" });

const PatchRequest = StoreRequest.omit({ id: true, system: true }).meta({ id: "PatchRequest" });

export const StoredRecord = z
  .object({ id: z.string(), entityId: z.string(), source: RecordInput, record: RecordInput })
  .meta({ id: "StoredRecord", description: "A record as received (`source`) and as cleaned (`record`)." });

const path = "/v1/collections/{name}/records/{id}";
const params = CollectionParams.extend({ id: PathId.meta({ example: "crm:1001" }) });
const headers = z.object({
  "if-match": z.string().optional().meta({ description: "The ETag from reading the record." }),
});
const tags = ["Records"];

const store = route(
  { role: "till" },
  {
    operationId: "storeRecord",
    summary: "Check and store one record",
    tags,
    method: "post",
    path: "/v1/collections/{name}/records",
    request: { params: CollectionParams, headers: IdempotencyHeader, body: jsonBody(StoreRequest) },
    responses: {
      200: jsonReply("The id was known: `updated`, `unchanged`, `stale` or `suppressed`.", StoreResult),
      201: jsonReply("A new record: `created`, `linked` or `review`.", StoreResult),
      ...problems(404, 409, 422),
    },
  },
);

const read = route(
  { role: "agent" },
  {
    operationId: "getRecord",
    summary: "Read a record",
    tags,
    method: "get",
    path,
    request: { params },
    responses: { 200: jsonReply("The record, with an `ETag`.", StoredRecord), ...problems(404) },
  },
);

const patch = route(
  { role: "agent" },
  {
    operationId: "patchRecord",
    summary: "Change some of a record's fields",
    tags,
    method: "patch",
    path,
    request: { params, headers, body: jsonBody(PatchRequest) },
    responses: { 200: jsonReply("The whole record's result.", StoreResult), ...problems(404, 412, 422) },
  },
);

const remove = route(
  { role: "agent" },
  {
    operationId: "deleteRecord",
    summary: "Delete a record",
    tags,
    method: "delete",
    path,
    request: { params, headers },
    responses: { 204: { description: "Deleted. Its entity has been resolved again." }, ...problems(404, 412) },
  },
);

export function registerRecords(app: App): void {
  app.openapi(store, async (c) => {
    const key = c.req.valid("header")["idempotency-key"];
    const result = await storeRecord(await collectionOf(c), c.var.actor, c.req.valid("json"), key);
    return isNewRecord(result.stored) ? c.json(result, 201) : c.json(result, 200);
  });

  app.openapi(read, async (c) => {
    const { view, etag } = await readRecord(await collectionOf(c), c.var.actor, c.req.valid("param").id);
    return c.json(view, 200, { etag });
  });

  app.openapi(patch, async (c) => {
    const [{ id }, ifMatch] = [c.req.valid("param"), c.req.valid("header")["if-match"]];
    return c.json(await patchRecord(await collectionOf(c), c.var.actor, id, c.req.valid("json"), ifMatch), 200);
  });

  app.openapi(remove, async (c) => {
    await deleteRecord(await collectionOf(c), c.var.actor, c.req.valid("param").id, c.req.valid("header")["if-match"]);
    return c.body(null, 204);
  });
}
