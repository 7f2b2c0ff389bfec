import { eq, getTableColumns } from "drizzle-orm";
import type { CandidateIndex } from "../candidates/candidate-index.js";
import type { Engine } from "../check/engine.js";
import { type Head, Revision } from "../master/revision.js";
import { StoreQueue } from "../master/store-queue.js";
import { Problem } from "../problem.js";
import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import { Mutex } from "../threads/mutex.js";
import { collections } from "./tables.js";

const { name: _name, settings: _settings, ...HEAD_COLUMNS } = getTableColumns(collections);

export const noSuchCollection = (name: string) => new Problem("not-found", `There is no collection ${name}.`);

/** One set of master data, as this process sees it. */
export class Collection {
  readonly stores = new StoreQueue((work) => this.write(work));
  private readonly turn = new Mutex();

  /** `engine` and `index` are replaced together when the settings, model or generation change: read them afresh. */
  constructor(
    readonly database: Database,
    readonly id: number,
    readonly name: string,
    public engine: Engine,
    public index: CandidateIndex,
    private readonly reload: () => Promise<void>,
  ) {}

  head(): Promise<Head> {
    return this.only(this.selectHead(this.database));
  }

  /** Locks the collection's row against writers in every replica, until the session's transaction ends. */
  lock(session: Session): Promise<Head> {
    return this.only(this.selectHead(session).for("update"));
  }

  /**
   * Runs one transaction as the collection's only writer. The index learns of it after the commit and before this
   * returns. Inside, query only through `revision.session`.
   */
  write<Result>(work: (revision: Revision) => Promise<Result>): Promise<Result> {
    return this.turn.run(async () => {
      for (;;) {
        const done = await this.database.transaction(async (session) => {
          const head = await this.lock(session);
          const { engine, index } = this;
          if (head.generation !== engine.spec.generation || head.modelVersion !== engine.spec.modelVersion) return;
          await index.catchUp(session, head.lastChange);
          const revision = new Revision(session, head, engine, index);
          return { revision, result: await work(revision) };
        });
        if (done) {
          done.revision.finish();
          return done.result;
        }
        await this.reload();
      }
    });
  }

  private selectHead(session: Session) {
    return session.orm.select(HEAD_COLUMNS).from(collections).where(eq(collections.id, this.id));
  }

  private async only(query: PromiseLike<Head[]>): Promise<Head> {
    const [head] = await query;
    if (!head) throw noSuchCollection(this.name);
    return head;
  }
}
