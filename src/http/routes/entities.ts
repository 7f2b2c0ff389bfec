import type { Context } from "hono";
import { z } from "zod";
import { Cleaned } from "../../check/cleaned.js";
import { StandingDecision } from "../../entities/decisions/standing.js";
import { type Eraser, eraseEntity, eraseRecord } from "../../entities/erasure/erase.js";
import { GoldenRecord } from "../../entities/golden/golden-record.js";
import { pinField, unpinField } from "../../entities/golden/pins.js";
import type { Reader } from "../../entities/golden/read-golden.js";
import { readEntity, readHousehold } from "../../entities/read-entity.js";
import { problems } from "../problems.js";
import { type App, type AppEnv, collectionOf, jsonBody, jsonReply, route } from "../route.js";
import { CollectionParams, PathId } from "../schemas.js";
import { StoredRecord } from "./records.js";

export const EntityParams = CollectionParams.extend({ id: PathId.meta({ example: "E17" }) });

export const MemberRecord = z
  .object({
    ...StoredRecord.shape,
    system: z.string().nullable(),
    verdict: Cleaned.shape.verdict,
    observedAt: z.iso.datetime().nullable(),
    updatedAt: z.iso.datetime(),
  })
  .meta({ id: "MemberRecord" });

const Entity = z
  .object({
    ...GoldenRecord.shape,
    records: z.array(MemberRecord),
    decisions: z.array(StandingDecision).meta({ description: "What people have decided about its records." }),
  })
  .meta({ id: "Entity" });

const Household = z
  .object({ householdId: GoldenRecord.shape.householdId, members: z.array(GoldenRecord) })
  .meta({ id: "Household" });

const PinParams = EntityParams.extend({
  field: PathId.meta({ description: "A golden field. An address's parts are pinned together.", example: "email" }),
});

const tags = ["Entities"];
const pinPath = "/v1/collections/{name}/entities/{id}/pins/{field}";
const erased = { 204: { description: "Erased. This cannot be undone." }, ...problems(404) };

const read = route(
  { role: "agent" },
  {
    operationId: "getEntity",
    summary: "Read an entity: its golden record, lineage and records",
    description: "An id retired by a merge leads to its successor. Tax ids are masked below the role steward.",
    tags,
    method: "get",
    path: "/v1/collections/{name}/entities/{id}",
    request: { params: EntityParams },
    responses: { 200: jsonReply("The entity.", Entity), ...problems(404) },
  },
);

const household = route(
  { role: "agent" },
  {
    operationId: "getHousehold",
    summary: "List the members of an entity's household",
    tags,
    method: "get",
    path: "/v1/collections/{name}/entities/{id}/household",
    request: { params: EntityParams },
    responses: { 200: jsonReply("The members, this entity among them.", Household), ...problems(404) },
  },
);

const pin = route(
  { role: "steward" },
  {
    operationId: "pinField",
    summary: "Pin a golden field to the value that one record now has",
    tags,
    method: "put",
    path: pinPath,
    request: { params: PinParams, body: jsonBody(z.strictObject({ recordId: PathId.meta({ example: "crm:1001" }) })) },
    responses: { 200: jsonReply("The entity.", Entity), ...problems(404) },
  },
);

const unpin = route(
  { role: "steward" },
  {
    operationId: "unpinField",
    summary: "Leave a golden field to the survivorship rules again",
    tags,
    method: "delete",
    path: pinPath,
    request: { params: PinParams },
    responses: { 200: jsonReply("The entity.", Entity), ...problems(404) },
  },
);

const erasePerson = route(
  { role: "admin" },
  {
    operationId: "eraseEntity",
    summary: "Erase a person everywhere",
    description: "Their record ids are suppressed from then on, so that an import does not bring them back.",
    tags,
    method: "post",
    path: "/v1/collections/{name}/entities/{id}/erase",
    request: { params: EntityParams },
    responses: erased,
  },
);

const eraseOne = route(
  { role: "admin" },
  {
    operationId: "eraseRecord",
    summary: "Erase one record everywhere",
    description: "Its id is suppressed from then on, and the rest of its entity is resolved again.",
    tags: ["Records"],
    method: "post",
    path: "/v1/collections/{name}/records/{id}/erase",
    request: { params: CollectionParams.extend({ id: PathId.meta({ example: "crm:1001" }) }) },
    responses: erased,
  },
);

export async function readerOf(c: Context<AppEnv>): Promise<Reader & Eraser> {
  const { pool, jobs, collections } = c.var.services;
  return { collection: await collectionOf(c), actor: c.var.actor, pool, jobs, collections };
}

export function registerEntities(app: App): void {
  app.openapi(read, async (c) => c.json(await readEntity(await readerOf(c), c.req.valid("param").id), 200));

  app.openapi(household, async (c) => c.json(await readHousehold(await readerOf(c), c.req.valid("param").id), 200));

  app.openapi(pin, async (c) => {
    const [reader, { id, field }] = [await readerOf(c), c.req.valid("param")];
    await pinField(reader.collection, reader.actor, { entityId: id, field }, c.req.valid("json").recordId);
    return c.json(await readEntity(reader, id), 200);
  });

  app.openapi(unpin, async (c) => {
    const [reader, { id, field }] = [await readerOf(c), c.req.valid("param")];
    await unpinField(reader.collection, reader.actor, { entityId: id, field });
    return c.json(await readEntity(reader, id), 200);
  });

  app.openapi(erasePerson, async (c) => {
    await eraseEntity(await readerOf(c), c.req.valid("param").id);
    return c.body(null, 204);
  });

  app.openapi(eraseOne, async (c) => {
    await eraseRecord(await readerOf(c), c.req.valid("param").id);
    return c.body(null, 204);
  });
}
