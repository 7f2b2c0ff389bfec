import { setImmediate as letChecksIn } from "node:timers/promises";
import { eq } from "drizzle-orm";
import type { Actor } from "../access/grant.js";
import { Problem } from "../problem.js";
import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import { Listeners } from "../threads/listeners.js";
import { PUBLISHED_CONTACTS } from "./built-in.js";
import type { PublishedKnowledge } from "./compile.js";
import type { DomainDefinition, DomainValue, KnowledgeDocument } from "./document.js";
import { findDraft, readDraft, requireMatch, writeDraft } from "./drafts.js";
import { findDomain, withValues } from "./edit-values.js";
import { inherit } from "./inherit.js";
import { OutsideServices } from "./outside/outside-services.js";
import { knowledgeBases, knowledgeVersions } from "./tables.js";
import { parseDocument, resolveDocument } from "./validate.js";
import { collectionsUsing, IN_USE, inheritedBy, lineage, publishVersion, resolve } from "./versions.js";
import { type KnowledgeBaseSummary, readVersion, summaryOf } from "./views.js";

/** Who is changing a knowledge base, and the ETag of the draft that they read. */
export type Edit = { name: string; actor: Actor; ifMatch?: string };

const TOPIC = "knowledge";

/** Drafts and published versions. Reading them needs no more than the database: see `views.ts`. */
export class KnowledgeBases {
  readonly outside: OutsideServices;
  private readonly listeners = new Listeners();
  private readonly inUse = new Map<string, { id: number; published: PublishedKnowledge }>();

  private constructor(readonly database: Database) {
    this.outside = new OutsideServices(database);
  }

  static async open(database: Database): Promise<KnowledgeBases> {
    const self = new KnowledgeBases(database);
    const { name, document } = PUBLISHED_CONTACTS;
    await self.write(async (session) => {
      if (await findDraft(session, name)) return;
      await writeDraft(session, name, document, []);
      await publishVersion(session, { name, document, note: "Built in.", actor: "system" });
    });
    await database.listen(TOPIC, () => self.listeners.tell());
    return self;
  }

  /** The version in use. It is the same object until it changes, which is how collections know to recompile. */
  async published(name: string): Promise<PublishedKnowledge | undefined> {
    const [row] = await this.database.orm
      .select({ id: knowledgeVersions.id, version: knowledgeVersions.version })
      .from(knowledgeBases)
      .innerJoin(knowledgeVersions, IN_USE)
      .where(eq(knowledgeBases.name, name));
    // A collection that was pointed at a knowledge base just as that was deleted must still load.
    if (!row && (await collectionsUsing(this.database, name)).length === 0) return undefined;
    const { id, version } = row ?? { id: 0, version: 0 };
    if (this.inUse.get(name)?.id !== id) {
      const document = row ? (await readVersion(this.database, name, version)).merged : {};
      this.inUse.set(name, { id, published: { name, version, document } });
    }
    return this.inUse.get(name)?.published;
  }

  /** A publish, here or in another replica, awaits the listener. */
  onChange(listener: () => Promise<void>): void {
    this.listeners.add(listener);
  }

  /** Replaces the draft. Without `ifMatch` it may replace only the caller's own unpublished work. */
  save({ name, actor, ifMatch }: Edit, document: KnowledgeDocument) {
    return this.write(async (session) => {
      const row = await findDraft(session, name);
      requireMatch(row, ifMatch);
      if (ifMatch === undefined && row?.editors.some((editor) => editor !== actor.id)) {
        const advice = "Read it, and send its ETag in If-Match.";
        throw new Problem("conflict", `The draft holds another key's unpublished changes. ${advice}`);
      }
      await resolve(session, name, document);
      await writeDraft(session, name, document, [actor.id]);
      return { wasCreated: !row, summary: await summaryOf(session, name) };
    });
  }

  /** Adds values to a domain of the draft. `valuesFor` gets the domain as it stands, with what it inherits. */
  addValues(
    { name, actor, ifMatch }: Edit,
    domain: string,
    valuesFor: (settings: DomainDefinition) => DomainValue[],
    replace = false,
  ): Promise<KnowledgeBaseSummary> {
    return this.write(async (session) => {
      const { draft, editors } = await readDraft(session, name, ifMatch);
      const inherited = await inheritedBy(session, name, draft);
      const [ownName, settings] = findDomain(inherit(inherited, draft), domain) ?? [domain, {}];
      const edited = withValues(draft, ownName, { values: valuesFor(settings), settings, replace });
      // With a large domain each of these steps is long enough for a form to notice.
      await letChecksIn();
      const changed = parseDocument(edited);
      await letChecksIn();
      resolveDocument(changed, inherited);
      await writeDraft(session, name, changed, [...new Set([...editors, actor.id])]);
      return summaryOf(session, name);
    });
  }

  publish({ name, actor, ifMatch }: Edit, note = ""): Promise<KnowledgeBaseSummary> {
    return this.release(name, async (session) => {
      const { draft } = await readDraft(session, name, ifMatch);
      await publishVersion(session, { name, document: draft, note, actor: actor.id });
      await session.orm
        .update(knowledgeBases)
        .set({ editors: [], updatedAt: new Date() })
        .where(eq(knowledgeBases.name, name));
    });
  }

  /** Publishes an earlier version's document again. A draft with unpublished changes is left as it is. */
  rollBack({ name, actor, ifMatch }: Edit, version: number): Promise<KnowledgeBaseSummary> {
    return this.release(name, async (session) => {
      await readDraft(session, name, ifMatch);
      const { document } = await readVersion(session, name, version);
      if (!(await summaryOf(session, name)).hasChanges) await writeDraft(session, name, document, []);
      await publishVersion(session, { name, document, note: `Rolled back to version ${version}.`, actor: actor.id });
    });
  }

  async delete({ name, ifMatch }: Edit): Promise<void> {
    await this.write(async (session) => {
      await readDraft(session, name, ifMatch);
      const users = await usersOf(session, name);
      if (users.length > 0) throw new Problem("conflict", `${name} is needed by ${users.join(", ")}.`);
      await session.orm.delete(knowledgeBases).where(eq(knowledgeBases.name, name));
    });
    this.inUse.delete(name);
  }

  private async release(name: string, work: (session: Session) => Promise<void>): Promise<KnowledgeBaseSummary> {
    const summary = await this.write(async (session) => {
      await work(session);
      return summaryOf(session, name);
    });
    await Promise.all([this.listeners.tell(), this.database.notify(TOPIC)]);
    return summary;
  }

  /** One lock serves them all, since a publish reaches every knowledge base below it. */
  private write<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.database.transaction(async (session) => {
      await session.lock("dq-firewall knowledge");
      return work(session);
    });
  }
}

async function usersOf(session: Session, name: string): Promise<string[]> {
  if (name === PUBLISHED_CONTACTS.name) return ["every new collection"];
  const drafts = await session.orm
    .select({ name: knowledgeBases.name })
    .from(knowledgeBases)
    .where(eq(knowledgeBases.draftParent, name));
  const children = new Set(drafts.map((child) => child.name));
  for (const [child, parent] of await lineage(session)) {
    if (parent?.split("@")[0] === name) children.add(child);
  }
  children.delete(name);
  return [
    ...(await collectionsUsing(session, name)).map((collection) => `the collection ${collection.name}`),
    ...Array.from(children, (child) => `the knowledge base ${child}`),
  ];
}
