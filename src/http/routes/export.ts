import { pagesOfRecords, recordViewOf } from "../../master/records.js";
import { problems } from "../problems.js";
import { type App, collectionOf, route } from "../route.js";
import { CollectionParams } from "../schemas.js";
import { streamReply } from "../stream-reply.js";
import { StoredRecord } from "./records.js";

const NDJSON = "application/x-ndjson";

const exportRecords = route(
  { role: "steward" },
  {
    operationId: "exportRecords",
    summary: "Export every record",
    tags: ["Records"],
    method: "get",
    path: "/v1/collections/{name}/export",
    request: { params: CollectionParams },
    responses: {
      200: { description: "A record a line.", content: { [NDJSON]: { schema: StoredRecord } } },
      ...problems(404),
    },
  },
);

export function registerExport(app: App): void {
  app.openapi(exportRecords, async (c) => {
    const collection = await collectionOf(c);
    async function* lines() {
      for await (const page of pagesOfRecords(collection)) {
        yield Buffer.from(
          page.map((row) => `${JSON.stringify(recordViewOf(row, collection.engine, c.var.actor))}\n`).join(""),
        );
      }
    }
    return streamReply(c, lines(), NDJSON);
  });
}
