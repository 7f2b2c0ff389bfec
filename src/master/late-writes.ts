import { keysOf } from "../match/keys.js";
import { touchedSince } from "./change-log.js";
import type { Revision } from "./revision.js";

/** Past this, so much has changed that the plan is given up. */
const MOST_KEYS = 2_000_000;

/** What has been written since an import was planned, other than by the plan. Rows near it are resolved afresh. */
export class LateWrites {
  private readonly keys = new Set<number>();
  private readonly entities = new Set<number>();

  constructor(public lastChange: number) {}

  /** Reads what others have written, under the revision's lock. */
  async catchUp(revision: Revision): Promise<void> {
    if (revision.head.lastChange === this.lastChange) return;
    for await (const { records, entities } of touchedSince(revision.session, revision.head.id, this.lastChange)) {
      const view = await revision.near({ records });
      this.note(
        records.flatMap((record) => (view.has(record) ? keysOf(view.featuresOf(record)) : [])),
        entities,
      );
    }
    this.lastChange = revision.head.lastChange;
  }

  note(keys: Iterable<number>, entities: Iterable<number>): void {
    if (this.keys.size > MOST_KEYS) return;
    for (const key of keys) this.keys.add(key);
    for (const entity of entities) this.entities.add(entity);
  }

  disturbs(keys: readonly number[], entities: readonly number[]): boolean {
    if (this.keys.size > MOST_KEYS || entities.some((entity) => this.entities.has(entity))) return true;
    return this.keys.size > 0 && keys.some((key) => this.keys.has(key));
  }
}
