export type RowMode = "array" | "object";

/** What the two databases must each provide. Everything above this is shared. */
export interface Connection {
  query(text: string, params: unknown[], rowMode: RowMode): Promise<unknown[]>;
  /** `target` is a table and its columns; `bytes` are in COPY's binary format. */
  copyIn(target: string, bytes: Uint8Array): Promise<void>;
  copyOut(select: string): Promise<Uint8Array>;
}

export interface Driver extends Connection {
  /** Whether other processes may be writing too. */
  readonly isShared: boolean;
  transaction<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
  /** Tells the other replicas that something has changed. */
  notify(topic: string): Promise<void>;
  /** `changed` is also called after an outage, when a notice may have been missed. */
  listen(topic: string, changed: () => void): Promise<void>;
  close(): Promise<void>;
}

/** Every query is written to use an index; without these, a plan made while a table was small would outlive that. */
export const PLANNER_SETTINGS = { enable_seqscan: "off", jit: "off", TimeZone: "UTC" };

/** The ORM reads dates and times itself, from text. */
export const DATE_TYPE_IDS = [1082, 1114, 1184];
