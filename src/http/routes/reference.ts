import { z } from "zod";
import { refuseIfTooLarge } from "../../batch/formats/bytes.js";
import { MEDIA_TYPES, readOptionsOf } from "../../batch/formats/media-types.js";
import { CollectionSettings, Name } from "../../collections/settings.js";
import { LoadReport } from "../../reference/file/load-report.js";
import { MAX_REFERENCE_BYTES } from "../../reference/file/read-reference-file.js";
import { LONGEST_VALUE } from "../../reference/file/row-reader.js";
import { DEFAULT_SUGGESTIONS } from "../../reference/suggest-addresses.js";
import { problems } from "../problems.js";
import { type App, jsonReply, route } from "../route.js";

const MOST_SUGGESTIONS = 25;
/** The types for GeoJSON lines, which are told from their content. */
const GEOJSON = /^application\/(?:x-)?geo\+?json[\w-]*/i;

const access = { role: "steward", isGlobal: true } as const;
const tags = ["Reference addresses"];
const params = z.object({ name: Name.meta({ example: "millbrook" }) });
const file = { schema: { type: "string", format: "binary" } } as const;
const placePart = z.string().max(LONGEST_VALUE).optional().meta({ description: "For the rows that have none." });

const LoadQuery = z.object({
  country: CollectionSettings.shape.country.meta({ description: "Where the addresses are." }),
  city: placePart,
  region: placePart,
  postalCode: placePart,
  county: placePart,
  charset: z.string().optional().meta({ description: "UTF-8 unless given.", example: "windows-1252" }),
  delimiter: z.string().length(1).optional().meta({ description: "Told from the file unless given." }),
  sheet: z.string().optional().meta({ description: "Of a workbook." }),
  headerRow: z.coerce.number().int().min(1).optional().meta({ description: "The line of the column names." }),
});

const SetSummary = z.object({
  name: z.string(),
  ...LoadReport.shape,
  bytes: z.int().meta({ description: "Its size in each replica's memory, and in the database." }),
  loadedAt: z.iso.datetime(),
  inUse: z.boolean().meta({ description: "False for a set that another release compiled. Load its file again." }),
});

const Suggestion = z
  .object({
    label: z.string(),
    values: z.object({ address: z.string(), city: z.string(), region: z.string(), postalCode: z.string() }).partial(),
  })
  .meta({
    example: {
      label: "12 N ORCHARD ST, MILLBROOK IL 62701",
      values: { address: "12 N ORCHARD ST", city: "MILLBROOK", region: "IL", postalCode: "62701" },
    },
  });

const load = route(
  { ...access, mostBytes: Number.POSITIVE_INFINITY },
  {
    operationId: "loadReferenceAddresses",
    summary: "Load address points or street ranges, replacing that name's",
    description: "OpenAddresses CSV or GeoJSON lines, or a CSV of ranges; gzipped or not; up to 4 GB unpacked.",
    tags,
    method: "put",
    path: "/v1/reference/addresses/{name}",
    request: {
      params,
      query: LoadQuery,
      body: { required: true, content: { "text/csv": file, "application/x-ndjson": file, "application/gzip": file } },
    },
    responses: { 200: jsonReply("The addresses are in use.", LoadReport) },
  },
);

const list = route(
  { role: "steward" },
  {
    operationId: "listReferenceAddresses",
    summary: "List the reference sets",
    tags,
    method: "get",
    path: "/v1/reference/addresses",
    responses: { 200: jsonReply("The sets, by name.", z.object({ sets: z.array(SetSummary) })) },
  },
);

const remove = route(access, {
  operationId: "deleteReferenceAddresses",
  summary: "Delete a reference set",
  tags,
  method: "delete",
  path: "/v1/reference/addresses/{name}",
  request: { params },
  responses: { 204: { description: "Deleted." }, ...problems(404) },
});

const suggest = route(
  { role: "public" },
  {
    operationId: "suggestAddresses",
    summary: "Suggest reference addresses as one is typed",
    tags,
    method: "get",
    path: "/v1/addresses/suggest",
    request: {
      query: z.object({
        q: z.string().meta({ description: "The start of an address.", example: "12 orch" }),
        limit: z.coerce.number().int().min(1).max(MOST_SUGGESTIONS).default(DEFAULT_SUGGESTIONS),
      }),
    },
    responses: { 200: jsonReply("The addresses that begin so.", z.object({ suggestions: z.array(Suggestion) })) },
  },
);

export function registerReference(app: App): void {
  app.openapi(suggest, (c) => {
    const { q, limit } = c.req.valid("query");
    return c.json({ suggestions: c.var.services.reference.suggest(q, limit) }, 200);
  });
  app.openapi(load, async (c) => {
    refuseIfTooLarge(Number(c.req.header("content-length")), MAX_REFERENCE_BYTES);
    const declared = readOptionsOf(c.req.header("content-type")?.replace(GEOJSON, MEDIA_TYPES.json));
    const options = { ...declared, ...c.req.valid("query") };
    return c.json(await c.var.services.reference.load(c.req.valid("param").name, c.req.raw.body ?? [], options), 200);
  });
  app.openapi(list, async (c) => c.json({ sets: await c.var.services.reference.list() }, 200));
  app.openapi(remove, async (c) => {
    await c.var.services.reference.delete(c.req.valid("param").name);
    return c.body(null, 204);
  });
}
