import { Problem } from "../problem.js";
import type { Database } from "../store/database.js";
import { log } from "../telemetry/log.js";
import { Listeners } from "../threads/listeners.js";
import { coalesced, Mutex } from "../threads/mutex.js";
import type { Pool } from "../threads/pool.js";
import compileTask from "./file/compile-task.js";
import type { LoadReport } from "./file/load-report.js";
import type { ReferenceFileOptions } from "./file/read-reference-file.js";
import { type Upload, withUpload } from "./file/with-upload.js";
import { ReferenceIndex } from "./reference-index.js";
import { IMAGE_VERSION, type ReferenceSet } from "./reference-set.js";
import { dropSet, newBlobName, readSet, storedSets, storeSet } from "./stored-sets.js";
import { type Suggestion, suggestAddresses } from "./suggest-addresses.js";

export type SetSummary = LoadReport & { name: string; bytes: number; loadedAt: string; inUse: boolean };

const TOPIC = "reference";
/** Another replica may replace a set while this one is reading it. */
const MOST_REREADS = 3;

/** The installation's reference sets: kept in the database, and held in memory by every replica. */
export class ReferenceData {
  private index = new ReferenceIndex([]);
  private inUse = new Map<string, ReferenceSet>();
  /** Sets that this replica has just compiled, by blob, so that it need not read them back. */
  private readonly fresh = new Map<string, ReferenceSet>();
  private readonly listeners = new Listeners();
  /** One at a time: compiling takes several times the memory of the set that it makes. */
  private readonly compiling = new Mutex();

  private constructor(
    private readonly database: Database,
    private readonly pool: Pool,
  ) {}

  static async open(database: Database, pool: Pool): Promise<ReferenceData> {
    const self = new ReferenceData(database, pool);
    await database.listen(TOPIC, self.reload);
    await self.reload();
    for (const { name, inUse } of await self.list()) {
      if (!inUse) log.warn(`The reference set "${name}" was compiled by another release. Load its file again.`);
    }
    return self;
  }

  /** Replaced, never changed, which is how collections know to use the new sets. */
  get sets(): readonly ReferenceSet[] {
    return this.index.sets;
  }

  /** Called when `sets` changes, here or in another replica. The change is acknowledged only afterwards. */
  onChange(listener: () => Promise<void>): void {
    this.listeners.add(listener);
  }

  /** Replaces the set of that name. Until the new one is stored whole, and if the file is refused, the old one serves. */
  async load(name: string, upload: Upload, options: ReferenceFileOptions = {}): Promise<LoadReport> {
    const { set, report } = await withUpload(upload, (path) =>
      this.compiling.run(() => this.pool.run(compileTask, options, { name, path })),
    );
    const blob = newBlobName();
    this.fresh.set(blob, set);
    try {
      await storeSet(this.database, blob, set, report);
      await this.announce();
    } finally {
      this.fresh.delete(blob);
    }
    return report;
  }

  async delete(name: string): Promise<void> {
    if (!(await dropSet(this.database, name))) throw new Problem("not-found", `There is no reference set "${name}".`);
    await this.announce();
  }

  async list(): Promise<SetSummary[]> {
    return (await storedSets(this.database)).map(({ name, report, bytes, loadedAt, imageVersion }) => {
      return { name, ...report, bytes, loadedAt: loadedAt.toISOString(), inUse: imageVersion === IMAGE_VERSION };
    });
  }

  suggest(text: string, limit?: number): Suggestion[] {
    return suggestAddresses(text, this.index, limit);
  }

  /** Catches up with the database. It costs one small query when nothing has changed. */
  readonly reload = coalesced(async () => {
    const next = await this.currentSets();
    if (next.size === this.inUse.size && [...next.keys()].every((blob) => this.inUse.has(blob))) return;
    this.index = new ReferenceIndex([...next.values()]);
    this.inUse = next;
    await this.listeners.tell();
  });

  private async currentSets(rereads = MOST_REREADS): Promise<Map<string, ReferenceSet>> {
    const sets = new Map<string, ReferenceSet>();
    for (const stored of await storedSets(this.database)) {
      const { name, blob, imageVersion } = stored;
      if (imageVersion !== IMAGE_VERSION) continue;
      const set = this.inUse.get(blob) ?? this.fresh.get(blob) ?? (await readSet(this.database, stored));
      if (!set && rereads > 0) return this.currentSets(rereads - 1);
      if (!set) throw new Problem("unavailable", `The reference set "${name}" is not whole in the database.`);
      sets.set(blob, set);
    }
    return sets;
  }

  private async announce(): Promise<void> {
    await this.database.notify(TOPIC);
    await this.reload();
  }
}
