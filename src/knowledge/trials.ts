import { LRUCache } from "lru-cache";
import type { Upload } from "../batch/upload.js";
import type { Cleaned, FlatRecord } from "../check/cleaned.js";
import { createCleaner } from "../check/cleaner.js";
import type { Collection } from "../collections/collection.js";
import type { CollectionSettings } from "../collections/settings.js";
import { type Batches, fileBatches, runPass } from "../profile/run-pass.js";
import type { Session } from "../store/session.js";
import type { Pool } from "../threads/pool.js";
import { compileKnowledge, type PublishedKnowledge } from "./compile.js";
import type { KnowledgeDocument } from "./document.js";
import { inherit } from "./inherit.js";
import type { PreviewReport } from "./preview.js";
import { findVersion, lineOf, resolve } from "./versions.js";
import { listSummaries, mergedEdition } from "./views.js";

/** A test box asks at every keystroke, and a large domain takes a while to compile. */
const recentDrafts = new LRUCache<string, PublishedKnowledge>({ max: 2, ttl: 60_000, ttlAutopurge: true });

const asDraft = (name: string, document: KnowledgeDocument): PublishedKnowledge => ({ name, version: 0, document });

export type Trial = Omit<CollectionSettings, "knowledgeBase"> & { record: FlatRecord; document?: KnowledgeDocument };

async function savedDraft(session: Session, name: string): Promise<PublishedKnowledge> {
  // What the draft inherits changes only when something is published.
  const slot = JSON.stringify([name, await listSummaries(session)]);
  const draft = recentDrafts.get(slot) ?? asDraft(name, await mergedEdition(session, name, "draft"));
  recentDrafts.set(slot, draft);
  return draft;
}

/** Cleans one record under the draft, or under a document that has not been saved. */
export async function tryRecord(
  session: Session,
  name: string,
  { record, document, ...settings }: Trial,
): Promise<Cleaned> {
  const draft = document ? asDraft(name, await resolve(session, name, document)) : await savedDraft(session, name);
  return createCleaner({ ...settings, knowledge: compileKnowledge(draft) }).clean(record).cleaned;
}

/** What the collection would run under if the draft were published, through any knowledge bases between the two. */
export async function draftFor({ database, engine }: Collection, named?: string): Promise<PublishedKnowledge> {
  const own = engine.spec.cleaning.knowledge.name;
  const name = named ?? own;
  const line = await lineOf(database, own);
  let document = await mergedEdition(database, name, "draft");
  for (const child of line.slice(0, Math.max(0, line.indexOf(name))).reverse()) {
    document = inherit(document, (await findVersion(database, child))?.document ?? {});
  }
  return asDraft(name, document);
}

export async function previewDraft(
  pool: Pool,
  collection: Collection,
  name: string | undefined,
  batches: Batches,
): Promise<PreviewReport> {
  const draft = await draftFor(collection, name);
  return runPass(pool, { kind: "preview", spec: collection.engine.spec, draft }, batches);
}

export async function previewDraftOnFile(
  pool: Pool,
  { collection, file }: Upload,
  name?: string,
): Promise<PreviewReport> {
  try {
    const report = await previewDraft(pool, collection, name, fileBatches(file.slices(), file.facts.dateOrder));
    return { ...report, unreadable: file.facts.unreadable };
  } finally {
    await file.close();
  }
}
