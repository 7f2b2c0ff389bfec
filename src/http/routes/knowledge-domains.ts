import { accepts } from "hono/accepts";
import { z } from "zod";
import { MEDIA_TYPES, readOptionsOf } from "../../batch/formats/media-types.js";
import { effectiveValues, ValueDecision, valuesDecided } from "../../knowledge/edit-values.js";
import { OutsideService } from "../../knowledge/outside/protocol.js";
import { readValues, writeValues } from "../../knowledge/value-file.js";
import { readDomain } from "../../knowledge/views.js";
import { problems } from "../problems.js";
import { type App, jsonBody, jsonReply, route } from "../route.js";
import { streamReply } from "../stream-reply.js";
import {
  EDITOR,
  Edition,
  edited,
  editOf,
  headers,
  domainParams as params,
  path,
  tags,
  withEtag,
} from "./knowledge-common.js";

const domainPath = `${path}/domains/{domain}` as const;
const ADMIN = { role: "admin", isGlobal: true } as const;

const file = { schema: { type: "string", format: "binary" } } as const;
const content = { [MEDIA_TYPES.csv]: file, [MEDIA_TYPES.xlsx]: file };
const ServiceView = OutsideService.omit({ authorization: true });

const exportValues = route(
  { role: "steward" },
  {
    operationId: "exportDomainValues",
    summary: "Export a domain's values and synonyms",
    tags,
    method: "get",
    path: `${domainPath}/values`,
    request: { params, query: z.object({ version: Edition.default("draft") }) },
    responses: { 200: { description: "A leading value and its synonyms in each row.", content }, ...problems(404) },
  },
);

const ImportQuery = z.object({
  replace: z.stringbool().optional().meta({ description: "Drops the domain's own correct values first." }),
  header: z.stringbool().optional().meta({ description: "Whether the first row holds column names." }),
  delimiter: z.enum([",", ";", "|", "\t"]).optional(),
});

const importValues = route(
  { ...EDITOR, mostBytes: Number.POSITIVE_INFINITY },
  {
    operationId: "importDomainValues",
    summary: "Add a file's values and synonyms to a domain of the draft",
    tags,
    method: "post",
    path: `${domainPath}/values`,
    request: { params, headers, query: ImportQuery, body: { content } },
    responses: edited("The values are in the draft."),
  },
);

const decide = route(EDITOR, {
  operationId: "decideDomainValues",
  summary: "Approve or reject values into the draft",
  tags,
  method: "post",
  path: `${domainPath}/decisions`,
  request: { params, headers, body: jsonBody(z.strictObject({ decisions: z.array(ValueDecision).min(1) })) },
  responses: edited("The decisions are in the draft."),
});

const attach = route(ADMIN, {
  operationId: "putOutsideService",
  summary: "Attach an outside reference service to a domain, for jobs",
  tags,
  method: "put",
  path: `${domainPath}/service`,
  request: { params, body: jsonBody(OutsideService) },
  responses: { 204: { description: "Jobs will ask it from now on." }, ...problems(404) },
});

const readService = route(ADMIN, {
  operationId: "getOutsideService",
  summary: "Read a domain's outside service",
  tags,
  method: "get",
  path: `${domainPath}/service`,
  request: { params },
  responses: { 200: jsonReply("Its settings, without the credential.", ServiceView), ...problems(404) },
});

const detach = route(ADMIN, {
  operationId: "deleteOutsideService",
  summary: "Detach a domain's outside service",
  tags,
  method: "delete",
  path: `${domainPath}/service`,
  request: { params },
  responses: { 204: { description: "Detached." }, ...problems(404) },
});

export function registerKnowledgeDomains(app: App): void {
  app.openapi(exportValues, async (c) => {
    const { name, domain } = c.req.valid("param");
    const { definition } = await readDomain(c.var.services.database, name, domain, c.req.valid("query").version);
    const type = accepts(c, { header: "Accept", supports: Object.keys(content), default: MEDIA_TYPES.csv });
    const format = type === MEDIA_TYPES.xlsx ? "xlsx" : "csv";
    return streamReply(c, writeValues(format, effectiveValues(definition)), MEDIA_TYPES[format]);
  });

  app.openapi(importValues, async (c) => {
    const { domain } = c.req.valid("param");
    const { replace, ...layout } = c.req.valid("query");
    const body = c.env.incoming.iterator({ destroyOnReturn: false });
    const values = await readValues(body, domain, { ...readOptionsOf(c.req.header("content-type")), ...layout });
    return c.json(
      withEtag(c, await c.var.services.knowledgeBases.addValues(editOf(c), domain, () => values, replace)),
      200,
    );
  });

  app.openapi(decide, async (c) => {
    const { decisions } = c.req.valid("json");
    const summary = await c.var.services.knowledgeBases.addValues(editOf(c), c.req.valid("param").domain, (domain) =>
      valuesDecided(decisions, domain),
    );
    return c.json(withEtag(c, summary), 200);
  });

  app.openapi(attach, async (c) => {
    const { name, domain } = c.req.valid("param");
    await c.var.services.knowledgeBases.outside.attach(name, domain, c.req.valid("json"));
    return c.body(null, 204);
  });

  app.openapi(readService, async (c) => {
    const { name, domain } = c.req.valid("param");
    return c.json(await c.var.services.knowledgeBases.outside.read(name, domain), 200);
  });

  app.openapi(detach, async (c) => {
    const { name, domain } = c.req.valid("param");
    await c.var.services.knowledgeBases.outside.detach(name, domain);
    return c.body(null, 204);
  });
}
