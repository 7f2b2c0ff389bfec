import type { Database } from "../store/database.js";
import { Listeners } from "../threads/listeners.js";
import { PUBLISHED_CONTACTS } from "./built-in.js";
import type { PublishedKnowledge } from "./compile.js";

export class KnowledgeBases {
  private readonly listeners = new Listeners();

  private constructor(readonly database: Database) {}

  static async open(database: Database): Promise<KnowledgeBases> {
    return new KnowledgeBases(database);
  }

  /** The version in use. It is the same object until it changes, which is how collections know to recompile. */
  async published(name: string): Promise<PublishedKnowledge | undefined> {
    return name === PUBLISHED_CONTACTS.name ? PUBLISHED_CONTACTS : undefined;
  }

  /** A publish, here or in another replica, awaits `listeners.tell()`. */
  onChange(listener: () => Promise<void>): void {
    this.listeners.add(listener);
  }
}
