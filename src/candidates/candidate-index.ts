import type { Session } from "../store/session.js";
import { DraftView } from "./draft-view.js";
import { MemoryIndex, type MemoryIndexBuffers } from "./memory-index.js";
import type { IndexedRecord, Neighbourhood } from "./neighbourhood.js";

/** One generation of one collection's features and keys. */
export type IndexScope = { collectionId: number; generation: number };

/** A neighbourhood holds the whole entity of each holder of `keys` and of each of `records`, and each of `entities`. */
export type Wanted = { keys?: readonly number[]; records?: readonly number[]; entities?: readonly number[] };

/** What one transaction did, between two places in the change log. */
export type Committed = {
  fromChange: number;
  toChange: number;
  written: IndexedRecord[];
  moved: Map<number, number>;
  removed: number[];
};

/** The master data in a form that can be posted to a worker thread. */
export type LentMaster = { buffers: MemoryIndexBuffers } | { records: IndexedRecord[]; commonKeys: Set<number> };

/** An index only nominates: one scorer decides. Every method sees all the writes acknowledged before it was called. */
export interface CandidateIndex {
  forCheck(wanted: Wanted): Neighbourhood | Promise<Neighbourhood>;
  /** For a writer that holds the collection's lock. It calls no other service. */
  forWrite(session: Session, wanted: Wanted): Promise<Neighbourhood>;
  /** For bulk work in another thread. `keysOfRows` is called only by an index that cannot lend everything. */
  lend(keysOfRows: () => Promise<readonly number[]>): Promise<LentMaster>;
  /** Called under the lock, before a write. */
  catchUp(session: Session, lastChange: number): Promise<void>;
  /** Called after a commit and before its reply. */
  learn(committed: Committed): void;
}

/** Runs one short, pure look-up, which may be run again if a write overlaps it. */
export type MasterReader = <Result>(look: (view: Neighbourhood) => Result) => Result;

/** Opens lent master data in the thread that it was posted to. */
export function readerOf(lent: LentMaster): MasterReader {
  if ("buffers" in lent) {
    const index = new MemoryIndex(lent.buffers);
    return (look) => index.read(() => look(index));
  }
  const view = DraftView.of(lent.records, lent.commonKeys);
  return (look) => look(view);
}
