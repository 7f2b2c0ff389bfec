import { z } from "zod";
import { GoldenRecord } from "../../entities/golden/golden-record.js";
import { limitOf } from "../../entities/paging.js";
import { searchMaster } from "../../entities/search/search.js";
import { problems } from "../problems.js";
import { type App, jsonReply, route } from "../route.js";
import { CollectionParams } from "../schemas.js";
import { readerOf } from "./entities.js";

const SearchQuery = z.object({
  q: z
    .string()
    .trim()
    .min(1)
    .max(400)
    .regex(/^[^\0]*$/, "must not hold NUL")
    .meta({ description: "Words from any field but the tax id, or a record's or entity's id.", example: "dixon main" }),
  limit: limitOf(20, 100),
});

const SearchHit = z
  .object({
    ...GoldenRecord.shape,
    recordId: z.string().meta({ description: "The entity's record that fits best." }),
    score: z.number().meta({ description: "1 when every word is there whole, less for parts and typos; 2 for an id." }),
  })
  .meta({ id: "SearchHit" });

const SearchResult = z
  .object({
    hits: z.array(SearchHit),
    isComplete: z.boolean().meta({ description: "False when Meilisearch was away and older records went unread." }),
  })
  .meta({ id: "SearchResult" });

const search = route(
  { role: "agent" },
  {
    operationId: "searchEntities",
    summary: "Search the master by free text",
    description: "Every word must be in one record: whole, as the start of a word, or with one typo.",
    tags: ["Entities"],
    method: "get",
    path: "/v1/collections/{name}/search",
    request: { params: CollectionParams, query: SearchQuery },
    responses: { 200: jsonReply("The entities that fit, best first.", SearchResult), ...problems(404) },
  },
);

export function registerSearch(app: App): void {
  app.openapi(search, async (c) =>
    c.json(await searchMaster(await readerOf(c), c.var.services.indexes.meilisearch, c.req.valid("query")), 200),
  );
}
