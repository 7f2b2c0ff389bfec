import { z } from "zod";
import { mayUse } from "../../access/grant.js";
import type { Collection } from "../../collections/collection.js";
import { CollectionSettings } from "../../collections/settings.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonBody, jsonReply, route } from "../route.js";
import { CollectionParams } from "../schemas.js";

const CollectionView = z
  .object({
    name: z.string(),
    ...CollectionSettings.shape,
    counts: z.object({ records: z.int(), entities: z.int() }),
    modelVersion: z.int().meta({ description: "0 is the built-in weights." }),
    reindexing: z.boolean().meta({ description: "Matching still follows the settings before the last change." }),
  })
  .meta({ id: "Collection" });

async function viewOf(collection: Collection): Promise<z.infer<typeof CollectionView>> {
  const { recordCount, entityCount, modelVersion } = await collection.head();
  const { name, engine } = collection;
  const counts = { records: recordCount, entities: entityCount };
  return { name, ...engine.spec.cleaning.settings, counts, modelVersion, reindexing: !engine.isIndexCurrent };
}

const path = "/v1/collections/{name}";
const tags = ["Collections"];

const list = route(
  { role: "agent" },
  {
    operationId: "listCollections",
    summary: "List the collections that this key may use",
    tags,
    method: "get",
    path: "/v1/collections",
    responses: { 200: jsonReply("The collections.", z.object({ collections: z.array(CollectionView) })) },
  },
);

const read = route(
  { role: "agent" },
  {
    operationId: "getCollection",
    summary: "Read a collection's settings and counts",
    tags,
    method: "get",
    path,
    request: { params: CollectionParams },
    responses: { 200: jsonReply("The collection.", CollectionView), ...problems(404) },
  },
);

const put = route(
  { role: "steward" },
  {
    operationId: "putCollection",
    summary: "Create a collection or replace its settings",
    tags,
    method: "put",
    path,
    request: { params: CollectionParams, body: jsonBody(CollectionSettings) },
    responses: {
      200: jsonReply("Its settings were replaced.", CollectionView),
      201: jsonReply("Created.", CollectionView),
    },
  },
);

const remove = route(
  { role: "admin" },
  {
    operationId: "deleteCollection",
    summary: "Delete a collection and all that it holds",
    tags,
    method: "delete",
    path,
    request: { params: CollectionParams },
    responses: { 204: { description: "Deleted." }, ...problems(404) },
  },
);

export function registerCollections(app: App): void {
  app.openapi(list, async (c) => {
    const usable = c.var.services.collections.all().filter(({ name }) => mayUse(c.var.actor, name));
    usable.sort((a, b) => a.name.localeCompare(b.name));
    return c.json({ collections: await Promise.all(usable.map(viewOf)) }, 200);
  });

  app.openapi(read, async (c) => c.json(await viewOf(await collectionOf(c)), 200));

  app.openapi(put, async (c) => {
    const wasCreated = await c.var.services.collections.put(
      c.req.valid("param").name,
      c.req.valid("json"),
      c.var.actor,
    );
    const view = await viewOf(await collectionOf(c));
    return wasCreated ? c.json(view, 201) : c.json(view, 200);
  });

  app.openapi(remove, async (c) => {
    await c.var.services.collections.delete(await collectionOf(c));
    return c.body(null, 204);
  });
}
