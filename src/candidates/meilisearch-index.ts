import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import { metrics } from "../telemetry/metrics.js";
import { Grouper } from "../threads/grouper.js";
import type { CandidateIndex, Committed, IndexScope, LentMaster, Wanted } from "./candidate-index.js";
import { DatabaseKeys, type Nominated } from "./database-keys.js";
import { type Document, keyQuery, MARKER, type MeilisearchServer, MOST_HITS } from "./meilisearch-server.js";
import type { Neighbourhood } from "./neighbourhood.js";

/** Past this many unindexed changes, reading them costs more than using the database's own key index. */
const MOST_LAG = 1000;
const REST_AFTER_FAILURE_MS = 1000;
const CHECKS_PER_QUERY = 16;

/**
 * Meilisearch names the holders of a check's keys. One SQL query then fetches their entities, and the holders that
 * Meilisearch has yet to index. The process keeps no master data.
 */
export class MeilisearchIndex implements CandidateIndex {
  private readonly keys: DatabaseKeys;
  private readonly checks = new Grouper({
    run: (all: Wanted[]) => this.fetchAll(all),
    mostItems: CHECKS_PER_QUERY,
    lanes: 2,
  });
  /** Set while Meilisearch is of no use. Checks then leave it alone, and a probe that nobody waits for tries it. */
  private probeAt: number | undefined;

  constructor(
    private readonly database: Database,
    private readonly server: MeilisearchServer,
    private readonly scope: IndexScope,
    /** The latest change that this replica has heard of. It only steers the choice of query. */
    private lastChange: number,
  ) {
    this.keys = new DatabaseKeys(scope);
  }

  forCheck(wanted: Wanted): Promise<Neighbourhood> {
    return this.checks.add(wanted);
  }

  async forWrite(session: Session, wanted: Wanted): Promise<Neighbourhood> {
    return (await this.keys.fetch(session, wanted)).view;
  }

  async lend(keysOfRows: () => Promise<readonly number[]>): Promise<LentMaster> {
    const { records, commonKeys } = await this.keys.fetch(this.database, { keys: await keysOfRows() });
    return { records, commonKeys };
  }

  async catchUp(_session: Session, lastChange: number): Promise<void> {
    this.lastChange = Math.max(this.lastChange, lastChange);
  }

  learn({ toChange }: Committed): void {
    this.lastChange = Math.max(this.lastChange, toChange);
  }

  private async fetchAll(all: Wanted[]): Promise<Neighbourhood[]> {
    const wanted = {
      keys: all.flatMap(({ keys = [] }) => keys),
      records: all.flatMap(({ records = [] }) => records),
      entities: all.flatMap(({ entities = [] }) => entities),
    };
    const nominated = await this.nominate(this.keys.telling(wanted.keys));
    metrics.countLookups(nominated ? "meilisearch" : "database", all.length);
    const { view } = await this.keys.fetch(this.database, wanted, nominated);
    return all.map(() => view);
  }

  /** Nothing, when Meilisearch is away, far behind or cannot list every holder. */
  private async nominate(keys: number[]): Promise<Nominated | undefined> {
    if (this.probeAt === undefined) return this.search(keys);
    if (Date.now() >= this.probeAt) {
      this.probeAt = Date.now() + REST_AFTER_FAILURE_MS;
      void this.search([]);
    }
    return undefined;
  }

  private async search(keys: number[]): Promise<Nominated | undefined> {
    const hits = await this.server.searcher
      .index<Document>(this.server.indexNameOf(this.scope))
      .search(null, keyQuery(keys))
      .then(
        ({ hits }) => hits,
        () => [],
      );
    if (hits.length >= MOST_HITS) return undefined;
    const lastChange = hits.find(({ number }) => number === MARKER)?.lastChange;
    const isUsable = lastChange !== undefined && this.lastChange - lastChange <= MOST_LAG;
    this.probeAt = isUsable ? undefined : Date.now() + REST_AFTER_FAILURE_MS;
    return isUsable ? { records: hits.map(({ number }) => number), lastChange } : undefined;
  }
}
