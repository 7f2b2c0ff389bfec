import { z } from "zod";
import { KnowledgeDiff } from "../../knowledge/diff.js";
import { KnowledgeDocument } from "../../knowledge/document.js";
import { refuseReservedNames } from "../../knowledge/validate.js";
import {
  diffEditions,
  KnowledgeBaseSummary,
  listSummaries,
  listVersions,
  readKnowledgeBase,
  readVersion,
  VersionSummary,
} from "../../knowledge/views.js";
import { problems } from "../problems.js";
import { type App, jsonBody, jsonReply, route } from "../route.js";
import {
  EDITOR,
  Edition,
  edited,
  editOf,
  headers,
  MOST_DOCUMENT_BYTES,
  params,
  path,
  tags,
  Version,
  withEtag,
} from "./knowledge-common.js";
import { registerKnowledgeDomains } from "./knowledge-domains.js";
import { registerKnowledgeJobs } from "./knowledge-jobs.js";
import { registerKnowledgeTrials } from "./knowledge-trials.js";

const list = route(
  { role: "steward" },
  {
    operationId: "listKnowledgeBases",
    summary: "List the knowledge bases",
    tags,
    method: "get",
    path: "/v1/knowledge-bases",
    responses: { 200: jsonReply("By name.", z.object({ knowledgeBases: z.array(KnowledgeBaseSummary) })) },
  },
);

const read = route(
  { role: "steward" },
  {
    operationId: "getKnowledgeBase",
    summary: "Read a knowledge base's draft",
    tags,
    method: "get",
    path,
    request: { params },
    responses: {
      200: jsonReply("The draft, with its ETag.", KnowledgeBaseSummary.extend({ draft: KnowledgeDocument })),
      ...problems(404),
    },
  },
);

const save = route(
  { ...EDITOR, mostBytes: MOST_DOCUMENT_BYTES },
  {
    operationId: "putKnowledgeBase",
    summary: "Save a draft",
    description: "Without `If-Match` it is refused if it would replace another key's unpublished changes.",
    tags,
    method: "put",
    path,
    request: { params, headers, body: jsonBody(KnowledgeDocument) },
    responses: { ...edited("The draft was replaced."), 201: jsonReply("Created.", KnowledgeBaseSummary) },
  },
);

const remove = route(EDITOR, {
  operationId: "deleteKnowledgeBase",
  summary: "Delete a knowledge base that nothing uses, with its versions",
  tags,
  method: "delete",
  path,
  request: { params, headers },
  responses: { 204: { description: "Deleted." }, ...problems(404, 409, 412) },
});

const publish = route(EDITOR, {
  operationId: "publishKnowledgeBase",
  summary: "Make the draft the next version",
  tags,
  method: "post",
  path: `${path}/publish`,
  request: {
    params,
    headers,
    query: z.object({
      note: z
        .string()
        .regex(/^\P{Cc}{0,500}$/u)
        .optional(),
    }),
  },
  responses: edited("The version is in use."),
});

const rollBack = route(EDITOR, {
  operationId: "rollBackKnowledgeBase",
  summary: "Publish an earlier version's document as the next version",
  tags,
  method: "post",
  path: `${path}/rollback`,
  request: { params, headers, body: jsonBody(z.strictObject({ version: z.int32().min(1) })) },
  responses: edited("The version is in use."),
});

const versions = route(
  { role: "steward" },
  {
    operationId: "listKnowledgeVersions",
    summary: "List a knowledge base's versions",
    tags,
    method: "get",
    path: `${path}/versions`,
    request: { params },
    responses: { 200: jsonReply("Newest first.", z.object({ versions: z.array(VersionSummary) })), ...problems(404) },
  },
);

const version = route(
  { role: "steward" },
  {
    operationId: "getKnowledgeVersion",
    summary: "Read a version's document",
    tags,
    method: "get",
    path: `${path}/versions/{version}`,
    request: { params: params.extend({ version: Version }) },
    responses: { 200: jsonReply("The document as it was saved.", KnowledgeDocument), ...problems(404) },
  },
);

const diff = route(
  { role: "steward" },
  {
    operationId: "diffKnowledgeBase",
    summary: "Compare two versions, by default the one in use and the draft",
    tags,
    method: "get",
    path: `${path}/diff`,
    request: { params, query: z.object({ from: Edition.optional(), to: Edition.optional() }) },
    responses: { 200: jsonReply("The changes, inherited ones too.", KnowledgeDiff), ...problems(404) },
  },
);

export function registerKnowledge(app: App): void {
  app.openapi(list, async (c) => c.json({ knowledgeBases: await listSummaries(c.var.services.database) }, 200));

  app.openapi(read, async (c) => {
    return c.json(withEtag(c, await readKnowledgeBase(c.var.services.database, c.req.valid("param").name)), 200);
  });

  app.openapi(save, async (c) => {
    refuseReservedNames(await c.req.json());
    const { wasCreated, summary } = await c.var.services.knowledgeBases.save(editOf(c), c.req.valid("json"));
    return c.json(withEtag(c, summary), wasCreated ? 201 : 200);
  });

  app.openapi(remove, async (c) => {
    await c.var.services.knowledgeBases.delete(editOf(c));
    return c.body(null, 204);
  });

  app.openapi(publish, async (c) => {
    return c.json(withEtag(c, await c.var.services.knowledgeBases.publish(editOf(c), c.req.valid("query").note)), 200);
  });

  app.openapi(rollBack, async (c) => {
    return c.json(
      withEtag(c, await c.var.services.knowledgeBases.rollBack(editOf(c), c.req.valid("json").version)),
      200,
    );
  });

  app.openapi(versions, async (c) => {
    return c.json({ versions: await listVersions(c.var.services.database, c.req.valid("param").name) }, 200);
  });

  app.openapi(version, async (c) => {
    const wanted = c.req.valid("param");
    return c.json((await readVersion(c.var.services.database, wanted.name, wanted.version)).document, 200);
  });

  app.openapi(diff, async (c) => {
    return c.json(await diffEditions(c.var.services.database, c.req.valid("param").name, c.req.valid("query")), 200);
  });

  registerKnowledgeDomains(app);
  registerKnowledgeTrials(app);
  registerKnowledgeJobs(app);
}
