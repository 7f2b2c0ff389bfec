import type { Context } from "hono";
import { z } from "zod";
import { Name } from "../../collections/settings.js";
import { Name as DomainName } from "../../knowledge/document.js";
import type { Edit } from "../../knowledge/knowledge-bases.js";
import { KnowledgeBaseSummary } from "../../knowledge/views.js";
import { problems } from "../problems.js";
import { type AppEnv, jsonReply } from "../route.js";

export const path = "/v1/knowledge-bases/{name}";
export const tags = ["Knowledge bases"];

export const MOST_DOCUMENT_BYTES = 32 * 2 ** 20;
/** A knowledge base may serve any collection. */
export const EDITOR = { role: "steward", isGlobal: true } as const;

export const params = z.object({ name: Name.meta({ example: "contacts" }) });
export const domainParams = params.extend({ domain: DomainName });
export const headers = z.object({
  "if-match": z.string().optional().meta({ description: "The ETag of the draft that was read." }),
});

export const Version = z.coerce.number().int().min(1).max(1e9);
export const Edition = z.union([z.literal("draft"), Version]);

export const edited = (description: string) => ({
  200: jsonReply(description, KnowledgeBaseSummary),
  ...problems(404, 409, 412),
});

export function editOf(c: Context<AppEnv>): Edit {
  return { name: c.req.param("name") ?? "", actor: c.var.actor, ifMatch: c.req.header("if-match") };
}

export function withEtag<Summary extends KnowledgeBaseSummary>(c: Context<AppEnv>, summary: Summary): Summary {
  c.header("etag", summary.etag);
  return summary;
}
