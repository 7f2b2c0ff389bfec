import { z } from "zod";
import { Change, readFeed, readHistory } from "../../entities/changes.js";
import { Cursor, limitOf, Next, PageQuery } from "../../entities/paging.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonReply, route } from "../route.js";
import { CollectionParams } from "../schemas.js";
import { EntityParams } from "./entities.js";

const FeedQuery = z.object({
  cursor: Cursor.or(z.literal("now")).optional().meta({
    description: "The last reply's `cursor`. Without one the feed starts at the beginning; `now` skips to its end.",
  }),
  limit: limitOf(100, 1000),
});

const Feed = z
  .object({
    changes: z.array(Change),
    cursor: z.string().meta({ description: "Keep it, and send it with the next call.", example: "412" }),
    hasMore: z.boolean(),
  })
  .meta({ id: "ChangeFeed" });

const tags = ["Entities"];

const feed = route(
  { role: "agent" },
  {
    operationId: "listChanges",
    summary: "Follow the changes to a collection",
    description: "In the order of their commits, with none left out. It holds ids, never values.",
    tags,
    method: "get",
    path: "/v1/collections/{name}/changes",
    request: { params: CollectionParams, query: FeedQuery },
    responses: { 200: jsonReply("The changes after the cursor.", Feed), ...problems(404, 409) },
  },
);

const history = route(
  { role: "agent" },
  {
    operationId: "getEntityHistory",
    summary: "List an entity's changes, newest first",
    tags,
    method: "get",
    path: "/v1/collections/{name}/entities/{id}/history",
    request: { params: EntityParams, query: PageQuery },
    responses: { 200: jsonReply("A page.", z.object({ changes: z.array(Change), next: Next })), ...problems(404) },
  },
);

export function registerChanges(app: App): void {
  app.openapi(feed, async (c) => c.json(await readFeed(await collectionOf(c), c.req.valid("query")), 200));

  app.openapi(history, async (c) =>
    c.json(await readHistory(await collectionOf(c), c.req.valid("param").id, c.req.valid("query")), 200),
  );
}
