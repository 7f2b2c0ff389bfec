import { asc, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { Problem } from "../problem.js";
import type { Session } from "../store/session.js";
import { diffDocuments, type KnowledgeDiff } from "./diff.js";
import type { KnowledgeDocument } from "./document.js";
import { noSuchKnowledgeBase, readDraft } from "./drafts.js";
import { findDomain } from "./edit-values.js";
import { inherit } from "./inherit.js";
import { knowledgeBases, knowledgeVersions } from "./tables.js";
import { findVersion, IN_USE, inheritedBy } from "./versions.js";

export const KnowledgeBaseSummary = z
  .object({
    name: z.string(),
    version: z.int().meta({ description: "The version in use; 0 until one is published." }),
    hasChanges: z.boolean().meta({ description: "The draft differs from the version in use." }),
    etag: z.string().meta({ description: "The draft's, for `If-Match`." }),
    updatedAt: z.iso.datetime(),
  })
  .meta({ id: "KnowledgeBaseSummary" });
export type KnowledgeBaseSummary = z.infer<typeof KnowledgeBaseSummary>;

export const VersionSummary = z
  .object({
    version: z.int(),
    note: z.string(),
    actor: z.string().meta({ description: "The id of the key that published it." }),
    publishedAt: z.iso.datetime(),
  })
  .meta({ id: "KnowledgeVersion" });
export type VersionSummary = z.infer<typeof VersionSummary>;

export type Edition = number | "draft";

export async function listSummaries({ orm }: Session, only?: string): Promise<KnowledgeBaseSummary[]> {
  const { name, version, draftTag: etag, updatedAt } = knowledgeBases;
  const hasChanges = sql<boolean>`${etag} is distinct from ${knowledgeVersions.tag}`;
  const rows = await orm
    .select({ name, version, hasChanges, etag, updatedAt })
    .from(knowledgeBases)
    .leftJoin(knowledgeVersions, IN_USE)
    .where(only === undefined ? undefined : eq(name, only))
    .orderBy(asc(name));
  return rows.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }));
}

export async function summaryOf(session: Session, name: string): Promise<KnowledgeBaseSummary> {
  const [summary] = await listSummaries(session, name);
  if (!summary) throw noSuchKnowledgeBase(name);
  return summary;
}

/** The ETag is that of the draft returned, even if another is saved meanwhile. */
export async function readKnowledgeBase(session: Session, name: string) {
  const { draft, draftTag } = await readDraft(session, name);
  return { ...(await summaryOf(session, name)), etag: draftTag, draft };
}

export async function listVersions(session: Session, name: string): Promise<VersionSummary[]> {
  await summaryOf(session, name);
  const { version, note, actor, publishedAt } = knowledgeVersions;
  const rows = await session.orm
    .select({ version, note, actor, publishedAt })
    .from(knowledgeVersions)
    .where(eq(knowledgeVersions.name, name))
    .orderBy(desc(version));
  return rows.map((row) => ({ ...row, publishedAt: row.publishedAt.toISOString() }));
}

export async function readVersion(session: Session, name: string, version: number) {
  const row = await findVersion(session, name, version);
  if (!row) throw new Problem("not-found", `The knowledge base ${name} has no version ${version}.`);
  return row;
}

/** With all that it inherits. Version 0 is the empty document before the first. */
export async function mergedEdition(session: Session, name: string, edition: Edition): Promise<KnowledgeDocument> {
  if (edition === 0) return {};
  if (edition !== "draft") return (await readVersion(session, name, edition)).merged;
  // A draft was validated when it was saved, and will be again when it is published.
  const { draft } = await readDraft(session, name);
  return inherit(await inheritedBy(session, name, draft), draft);
}

export async function readDomain(session: Session, name: string, domain: string, edition: Edition) {
  const found = findDomain(await mergedEdition(session, name, edition), domain);
  if (!found) throw new Problem("not-found", `The knowledge base ${name} has no domain ${domain}.`);
  return { name: found[0], definition: found[1] };
}

/** From the version in use to the draft, unless told otherwise. */
export async function diffEditions(
  session: Session,
  name: string,
  { from, to = "draft" }: { from?: Edition; to?: Edition },
): Promise<KnowledgeDiff> {
  const { version } = await summaryOf(session, name);
  return diffDocuments(await mergedEdition(session, name, from ?? version), await mergedEdition(session, name, to));
}
