import { hash } from "node:crypto";
import { and, desc, eq } from "drizzle-orm";
import { mappingFault } from "../check/binding.js";
import { collections } from "../collections/tables.js";
import { Problem } from "../problem.js";
import type { Session } from "../store/session.js";
import { PUBLISHED_CONTACTS } from "./built-in.js";
import { compileKnowledge } from "./compile.js";
import type { KnowledgeDocument } from "./document.js";
import { parentOf } from "./inherit.js";
import { knowledgeBases, knowledgeVersions } from "./tables.js";
import { resolveDocument } from "./validate.js";

export type Publication = { name: string; document: KnowledgeDocument; note: string; actor: string };

export const tagOf = (document: KnowledgeDocument) => `"${hash("sha256", JSON.stringify(document), "base64url")}"`;

/** Joins each knowledge base to its version in use. */
export const IN_USE = and(
  eq(knowledgeVersions.name, knowledgeBases.name),
  eq(knowledgeVersions.version, knowledgeBases.version),
);

/** The latest unless a version is given. */
export async function findVersion({ orm }: Session, name: string, version?: number) {
  const isVersion = version === undefined ? undefined : eq(knowledgeVersions.version, version);
  const [row] = await orm
    .select()
    .from(knowledgeVersions)
    .where(and(eq(knowledgeVersions.name, name), isVersion))
    .orderBy(desc(knowledgeVersions.version))
    .limit(1);
  return row;
}

export async function collectionsUsing({ orm }: Session, name: string) {
  const all = await orm.select({ name: collections.name, settings: collections.settings }).from(collections);
  return all.filter(({ settings }) => settings.knowledgeBase === name);
}

/** What each published knowledge base extends, as written. */
export async function lineage({ orm }: Session): Promise<Map<string, string | null>> {
  const { name, extends: parent } = knowledgeVersions;
  const rows = await orm.select({ name, parent }).from(knowledgeBases).innerJoin(knowledgeVersions, IN_USE);
  return new Map(rows.map((row) => [row.name, row.parent]));
}

/** The knowledge bases that one follows, from itself up. A pinned version ends the line. */
export async function lineOf(session: Session, name: string): Promise<string[]> {
  const parents = await lineage(session);
  const line: string[] = [];
  for (let next: string | null | undefined = name; next && !line.includes(next); next = parents.get(next))
    line.push(next);
  return line;
}

/** All that a document inherits. */
export async function inheritedBy(
  session: Session,
  name: string,
  document: KnowledgeDocument,
): Promise<KnowledgeDocument> {
  const parent = parentOf(document);
  // When `contacts` extends itself, the built-in rule sets are meant.
  const isBuiltIn = name === PUBLISHED_CONTACTS.name && document.extends === name;
  if (!parent || isBuiltIn) return {};
  if (parent.version === undefined && (await lineOf(session, parent.name)).includes(name)) {
    throw new Problem("invalid-request", `extends: ${name} would inherit from itself.`);
  }
  const inherited = await findVersion(session, parent.name, parent.version);
  if (!inherited) throw new Problem("invalid-request", `extends: ${document.extends} has not been published.`);
  return inherited.merged;
}

/** Validates a document against its parent, and returns the two merged. */
export async function resolve(session: Session, name: string, document: KnowledgeDocument): Promise<KnowledgeDocument> {
  return resolveDocument(document, await inheritedBy(session, name, document));
}

/** A mapped field would otherwise go unchecked without a word. */
async function refuseIfMappingBreaks(session: Session, name: string, merged: KnowledgeDocument): Promise<void> {
  const published = { name, version: 0, document: merged };
  for (const collection of await collectionsUsing(session, name)) {
    for (const [field, target] of Object.entries(collection.settings.fields)) {
      if (!mappingFault(target, compileKnowledge(published))) continue;
      const cause = `The collection ${collection.name} maps ${field} to the domain ${target}, which ${name} would lose.`;
      throw new Problem("conflict", cause);
    }
  }
}

/** Publishes a document as the next version, and then each knowledge base that follows this one. */
export async function publishVersion(session: Session, { name, document, note, actor }: Publication): Promise<void> {
  const { orm } = session;
  const merged = await resolve(session, name, document);
  await refuseIfMappingBreaks(session, name, merged);
  const isNamed = eq(knowledgeBases.name, name);
  const [{ last } = { last: 0 }] = await orm
    .select({ last: knowledgeBases.version })
    .from(knowledgeBases)
    .where(isNamed);
  const version = last + 1;
  await orm
    .insert(knowledgeVersions)
    .values({ name, version, document, tag: tagOf(document), extends: document.extends, merged, note, actor });
  await orm.update(knowledgeBases).set({ version }).where(isNamed);

  for (const [child, parent] of await lineage(session)) {
    const current = parent === name && child !== name ? await findVersion(session, child) : undefined;
    if (!current) continue;
    const following = { name: child, document: current.document, note: `Follows ${name}@${version}.`, actor };
    await publishVersion(session, following).catch((error) => {
      if (!(error instanceof Problem) || error.kind !== "invalid-request") throw error;
      throw new Problem("conflict", `${child} extends ${name}, and would no longer be valid: ${error.message}`);
    });
  }
}
