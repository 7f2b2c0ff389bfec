import type { Database } from "../store/database.js";
import { Listeners } from "../threads/listeners.js";
import type { Pool } from "../threads/pool.js";
import type { ReferenceSet } from "./reference-set.js";

export class ReferenceData {
  /** Replaced, never changed, which is how collections know to use the new sets. */
  sets: readonly ReferenceSet[] = [];
  private readonly listeners = new Listeners();

  private constructor(
    readonly database: Database,
    readonly pool: Pool,
  ) {}

  static async open(database: Database, pool: Pool): Promise<ReferenceData> {
    return new ReferenceData(database, pool);
  }

  /** A change of `sets`, here or in another replica, awaits `listeners.tell()`. */
  onChange(listener: () => Promise<void>): void {
    this.listeners.add(listener);
  }
}
