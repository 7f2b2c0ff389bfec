import { and, eq, sql } from "drizzle-orm";
import type { Actor } from "../access/grant.js";
import type { Slice } from "../batch/slice.js";
import { SliceWork } from "../batch/slice-work.js";
import { type Summary, sumOf } from "../batch/summary.js";
import type { FileFacts } from "../batch/survey.js";
import type { Collection } from "../collections/collection.js";
import type { Core } from "../services.js";
import type { Session } from "../store/session.js";
import { saveSlices } from "./scrub.js";
import { type PackedSlice, slicesFrom } from "./stored-slices.js";
import { type JobRow, jobs } from "./tables.js";

/** One sort of long work. List it in `JOB_KINDS`. */
export type JobKind<Options extends object = object, Checkpoint extends object = object> = {
  /** It changes the master, so it waits for the collection's earlier jobs that do. */
  writes?: boolean;
  /** Its report quotes values, so it is withdrawn when someone whom it may quote is erased. */
  quotesValues?: boolean;
  /** Runs first in each attempt. What it returns is added to the report. */
  before?(job: JobRun): Promise<object | undefined>;
  /** Called again after a crash, with the last checkpoint. What it returns is the job's JSON report. */
  run(job: JobRun<Options, Checkpoint>): Promise<object | undefined>;
};

type Step<Checkpoint> = {
  checkpoint: Checkpoint;
  /** Added to the job's summary. */
  counted?: Summary;
  slices?: PackedSlice[];
};

/** A run's writes count only while it holds the job, which a cancellation or another replica can take from it. */
export const isHeld = ({ id, holder }: JobRow) =>
  and(eq(jobs.id, id), eq(jobs.holder, holder ?? ""), eq(jobs.state, "running"));

export function sliceWorkOf({ pool }: Core, collection: Collection, { actor, system, file }: JobRow): SliceWork {
  return new SliceWork(pool, collection, { actor, system: system ?? undefined, dateOrder: file?.dateOrder });
}

/** What a kind is given: one attempt at one job. */
export class JobRun<Options extends object = object, Checkpoint extends object = object> {
  readonly id: string;
  readonly actor: Actor;
  readonly options: Options;
  /** Set for a job that was given a file. */
  readonly file: FileFacts | undefined;
  readonly checkpoint: Checkpoint | undefined;
  readonly signal: AbortSignal;
  readonly work: SliceWork;
  share = 0;
  phase: string | null = null;
  private summary: Summary | null;

  constructor(
    readonly core: Core,
    readonly collection: Collection,
    private readonly row: JobRow,
    private readonly stopper: AbortController,
  ) {
    this.id = row.id;
    this.actor = row.actor;
    this.options = row.options as Options;
    this.file = row.file ?? undefined;
    this.checkpoint = (row.checkpoint ?? undefined) as Checkpoint | undefined;
    this.signal = stopper.signal;
    this.work = sliceWorkOf(core, collection, row);
    this.summary = row.summary;
  }

  /** Says how much of the whole job is done, from 0 to 1. It is cheap, and throws once the job must stop. */
  progress(share: number, phase?: string): void {
    this.signal.throwIfAborted();
    this.share = Math.min(1, share || 0);
    this.phase = phase ?? this.phase;
  }

  /** The file's slices; `linesIn<BatchRow>` opens one. Progress runs from `from` to `to` as they are taken. */
  async *slices({ firstRow = 1, from = 0, to = 1 } = {}): AsyncGenerator<Slice> {
    for await (const slice of slicesFrom(this.core.database, this.id, "input", firstRow)) {
      this.progress(from + ((to - from) * (slice.firstRow - 1)) / (this.file?.rows ?? 1));
      yield slice;
    }
  }

  /** Pass the session of the transaction that did the step's work, so that both are committed or neither. */
  async save(step: Step<Checkpoint>, session?: Session): Promise<void> {
    if (!session) return this.core.database.transaction((own) => this.save(step, own));
    const { checkpoint, counted, slices = [] } = step;
    if (counted) this.summary = this.summary ? sumOf(this.summary, counted) : counted;
    const [held] = await session.orm
      .update(jobs)
      .set({ checkpoint, summary: this.summary ?? sql`null`, attempts: 1 })
      .where(isHeld(this.row))
      .returning({ erased: jobs.erased });
    if (held) return saveSlices(session, { ...this.row, ...held }, slices);
    this.stopper.abort();
    this.signal.throwIfAborted();
  }
}
