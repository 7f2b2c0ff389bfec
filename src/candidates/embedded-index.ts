import { sql } from "drizzle-orm";
import { touchedAfter } from "../master/change-log.js";
import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import { coalesced } from "../threads/mutex.js";
import type { CandidateIndex, Committed, IndexScope, LentMaster } from "./candidate-index.js";
import { MemoryIndex } from "./memory-index.js";
import type { Neighbourhood } from "./neighbourhood.js";
import { loadInto, selectIndexed, uidList } from "./stored-records.js";

/** The whole master in this process's shared memory, kept in step through the change log. */
export class EmbeddedIndex implements CandidateIndex {
  private readonly memory = new MemoryIndex();
  private readonly followOthers = coalesced(() => this.catchUp(this.database));

  private constructor(
    private readonly database: Database,
    private readonly scope: IndexScope,
    private lastChange: number,
  ) {}

  static async open(
    database: Database,
    scope: IndexScope,
    { lastChange, lastRecord, recordCount }: { lastChange: number; lastRecord: number; recordCount: number },
  ): Promise<EmbeddedIndex> {
    const index = new EmbeddedIndex(database, scope, lastChange);
    if (recordCount > 0) {
      index.memory.expect(recordCount);
      await loadInto(index.memory, database, scope, lastRecord);
    }
    await index.catchUp(database);
    return index;
  }

  forCheck(): Neighbourhood | Promise<Neighbourhood> {
    return this.database.isShared ? this.followOthers().then(() => this.memory) : this.memory;
  }

  async forWrite(): Promise<Neighbourhood> {
    return this.memory;
  }

  async lend(): Promise<LentMaster> {
    await this.forCheck();
    return { buffers: this.memory.buffers };
  }

  async catchUp(session: Session, lastChange = Number.POSITIVE_INFINITY): Promise<void> {
    while (this.lastChange < lastChange) {
      const fromChange = this.lastChange;
      const touched = await touchedAfter(session, this.scope.collectionId, fromChange);
      if (!touched) return;
      const where = sql`r.uid = any(${uidList(this.scope.collectionId, touched.records)})`;
      const written = await selectIndexed(session, this.scope, where);
      const present = new Set(written.map(({ number }) => number));
      const removed = touched.records.filter((record) => !present.has(record));
      this.learn({ fromChange, toChange: touched.lastChange, written, moved: new Map(), removed });
    }
  }

  learn({ fromChange, toChange, written, moved, removed }: Committed): void {
    // Out of turn, so it is either known already or will be read from the log.
    if (fromChange !== this.lastChange) return;
    this.memory.write(() => {
      for (const record of removed) this.memory.remove(record);
      for (const record of written) this.memory.put(record);
      for (const [record, entity] of moved) if (this.memory.has(record)) this.memory.setEntity(record, entity);
    });
    this.lastChange = toChange;
  }
}
