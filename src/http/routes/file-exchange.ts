import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { z } from "zod";
import { refuseIfTooLarge } from "../../batch/formats/bytes.js";
import { MEDIA_TYPES, readOptionsOf } from "../../batch/formats/media-types.js";
import { MAX_FILE_BYTES } from "../../batch/formats/read-rows.js";
import type { TableFormat } from "../../batch/formats/write-table.js";
import { ResultLine, SummaryLine } from "../../batch/result-line.js";
import { FILTERS, type View } from "../../batch/tasks/render-slice.js";
import { receive, type Upload, type UploadOptions } from "../../batch/upload.js";
import { SystemName } from "../../master/ids.js";
import { Problem } from "../../problem.js";
import { type AppEnv, collectionOf } from "../route.js";
import { streamReply } from "../stream-reply.js";

const MOST_NOTES_CHARACTERS = 2000;
const file = { schema: z.string().meta({ format: "binary" }) };

export const FileQuery = z.object({
  system: SystemName.optional().meta({ description: "The source system. Stored ids are then `system:id`." }),
  idColumn: z.string().min(1).max(200).optional().meta({ description: "The column of your ids, if it is not `id`." }),
  dateOrder: z.enum(["dmy", "mdy"]).optional().meta({ description: "Told from the file's dates unless given." }),
  charset: z
    .string()
    .max(40)
    .optional()
    .meta({ description: "Unless `Content-Type` names it.", example: "windows-1252" }),
  delimiter: z
    .string()
    .regex(/^(?:[^"\r\n\ufeff]|tab)$/, "must be one character, or tab")
    .optional()
    .meta({ description: "One character, or `tab`. Told from the file unless given." }),
  sheet: z.string().max(200).optional().meta({ description: "The workbook's sheet, by name." }),
  headerRow: z.coerce.number().int().min(1).optional().meta({ description: "The line of the column names." }),
});

export const ViewQuery = z.object({
  detail: z.enum(["full", "summary"]).default("full").meta({ description: "`summary` has the cleaned values alone." }),
  filter: z.enum(FILTERS).optional().meta({ description: "Only these rows." }),
  golden: z
    .enum(["true", "false"])
    .transform((text) => text === "true")
    .optional()
    .meta({ description: "Adds its entity's golden values to each row that has one." }),
});

/** JSON is described without a schema object of zod's, which would make the router read the whole body to check it. */
export const FILE_BODY = {
  required: true,
  description: "Flat records, gzipped or not.",
  content: Object.fromEntries(
    Object.values(MEDIA_TYPES).map((type) => [type, { schema: { type: "string", format: "binary" } as const }]),
  ),
};

export const RESULT_CONTENT = {
  [MEDIA_TYPES.ndjson]: { schema: z.union([ResultLine, SummaryLine]) },
  [MEDIA_TYPES.csv]: file,
  [MEDIA_TYPES.xlsx]: file,
};

/** Reads a request's body as a file, to its end. */
export async function uploadOf(
  c: Context<AppEnv>,
  { charset, delimiter, ...query }: z.infer<typeof FileQuery> & UploadOptions,
): Promise<Upload> {
  const collection = await collectionOf(c);
  const declared = readOptionsOf(c.req.header("content-type"));
  refuseIfTooLarge(Number(c.req.header("content-length") ?? 0), MAX_FILE_BYTES);
  const options = {
    ...query,
    format: declared.format,
    charset: charset ?? declared.charset,
    delimiter: delimiter === "tab" ? "\t" : delimiter,
  };
  // Left early, the request must stay open, or the refusal could not be sent.
  return receive(collection, c.var.actor, c.env.incoming.iterator({ destroyOnReturn: false }), options);
}

const OFFERED = new Map<string, TableFormat>([
  [MEDIA_TYPES.ndjson, "ndjson"],
  [MEDIA_TYPES.csv, "csv"],
  [MEDIA_TYPES.xlsx, "xlsx"],
  // What many clients ask for unless told otherwise.
  [MEDIA_TYPES.json, "ndjson"],
  ["*/*", "ndjson"],
]);

export function viewOf(c: Context<AppEnv>, { detail, filter, from, golden }: Omit<View, "format">): View {
  const type = accepts(c, {
    header: "Accept",
    supports: [...OFFERED.keys()],
    default: c.req.header("accept") ?? "*/*",
  });
  const format = OFFERED.get(type);
  if (format) return { format, detail, filter, from, golden };
  throw new Problem("not-acceptable", `Accept one of ${Object.keys(RESULT_CONTENT).join(", ")}.`);
}

export function resultReply(c: Context<AppEnv>, chunks: AsyncIterable<Uint8Array>, { format }: View, notes: string[]) {
  const contentType = format === "csv" ? `${MEDIA_TYPES.csv}; charset=utf-8` : MEDIA_TYPES[format];
  const text = notes.join(" ").slice(0, MOST_NOTES_CHARACTERS).toWellFormed();
  const ascii = text.replace(/[^ -$&-~]+/g, encodeURIComponent).slice(0, MOST_NOTES_CHARACTERS);
  return streamReply(c, chunks, contentType, ascii ? { "file-notes": ascii } : {});
}
