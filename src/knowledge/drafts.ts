import { eq } from "drizzle-orm";
import { Problem } from "../problem.js";
import type { Session } from "../store/session.js";
import type { KnowledgeDocument } from "./document.js";
import { parentOf } from "./inherit.js";
import { type KnowledgeBaseRow, knowledgeBases } from "./tables.js";
import { tagOf } from "./versions.js";

export const noSuchKnowledgeBase = (name: string) => new Problem("not-found", `There is no knowledge base ${name}.`);

export async function findDraft({ orm }: Session, name: string): Promise<KnowledgeBaseRow | undefined> {
  const [row] = await orm.select().from(knowledgeBases).where(eq(knowledgeBases.name, name));
  return row;
}

export function requireMatch(row: KnowledgeBaseRow | undefined, ifMatch: string | undefined): void {
  if (ifMatch === undefined) return;
  if (row && ifMatch.split(",").some((tag) => ["*", row.draftTag].includes(tag.trim()))) return;
  const cause = row ? "The draft has changed since it was read. Read it again." : "The knowledge base does not exist.";
  throw new Problem("precondition-failed", cause);
}

export async function readDraft(session: Session, name: string, ifMatch?: string): Promise<KnowledgeBaseRow> {
  const row = await findDraft(session, name);
  if (!row) throw noSuchKnowledgeBase(name);
  requireMatch(row, ifMatch);
  return row;
}

export async function writeDraft({ orm }: Session, name: string, draft: KnowledgeDocument, editors: string[]) {
  const draftParent = parentOf(draft)?.name ?? null;
  const changes = { draft, draftTag: tagOf(draft), draftParent, editors, updatedAt: new Date() };
  await orm
    .insert(knowledgeBases)
    .values({ name, version: 0, ...changes })
    .onConflictDoUpdate({ target: knowledgeBases.name, set: changes });
}
