import type { Context } from "hono";
import { z } from "zod";
import { MEDIA_TYPES } from "../../batch/formats/media-types.js";
import type { TableFormat } from "../../batch/formats/write-table.js";
import { exportCrossReference, exportGolden, exportRecords } from "../../entities/export.js";
import { GoldenRecord } from "../../entities/golden/golden-record.js";
import type { Reader } from "../../entities/golden/read-golden.js";
import { problems } from "../problems.js";
import { type App, type AppEnv, route } from "../route.js";
import { CollectionParams } from "../schemas.js";
import { readerOf } from "./entities.js";
import { RESULT_CONTENT, resultReply, viewOf } from "./file-exchange.js";
import { StoredRecord } from "./records.js";

const CrossReference = z
  .object({ id: z.string(), entityId: z.string(), system: z.string().nullable(), sourceId: z.string() })
  .meta({ id: "CrossReference", example: { id: "crm:1001", entityId: "E17", system: "crm", sourceId: "1001" } });

const RecordsQuery = z.object({
  values: z.enum(["record", "source"]).default("record").meta({
    description: "What a table holds: the cleaned values, or those received. NDJSON has both.",
  }),
});

const responsesOf = (line: z.ZodType) => ({
  200: {
    description: "One a line or row, by `Accept`. The header `Changes-Cursor` is where to follow the feed from.",
    content: { ...RESULT_CONTENT, [MEDIA_TYPES.ndjson]: { schema: line } },
  },
  ...problems(404, 406, 409, 413),
});

const steward = { role: "steward" } as const;
const tags = ["Export"];

const records = route(steward, {
  operationId: "exportRecords",
  summary: "Export every record",
  tags,
  method: "get",
  path: "/v1/collections/{name}/export",
  request: { params: CollectionParams, query: RecordsQuery },
  responses: responsesOf(StoredRecord),
});

const golden = route(steward, {
  operationId: "exportGolden",
  summary: "Export every entity's golden record",
  tags,
  method: "get",
  path: "/v1/collections/{name}/export/golden",
  request: { params: CollectionParams },
  responses: responsesOf(GoldenRecord),
});

const crossReference = route(steward, {
  operationId: "exportCrossReference",
  summary: "Export every record's id with its entity's",
  tags,
  method: "get",
  path: "/v1/collections/{name}/export/cross-reference",
  request: { params: CollectionParams },
  responses: responsesOf(CrossReference),
});

async function exported(c: Context<AppEnv>, write: (reader: Reader, format: TableFormat) => AsyncIterable<Uint8Array>) {
  const reader = await readerOf(c);
  const view = viewOf(c, { detail: "full" });
  c.header("changes-cursor", String((await reader.collection.head()).lastChange));
  return resultReply(c, write(reader, view.format), view, []);
}

export function registerExport(app: App): void {
  app.openapi(records, (c) =>
    exported(c, (reader, format) => exportRecords(reader, format, c.req.valid("query").values)),
  );
  app.openapi(golden, (c) => exported(c, exportGolden));
  app.openapi(crossReference, (c) => exported(c, exportCrossReference));
}
