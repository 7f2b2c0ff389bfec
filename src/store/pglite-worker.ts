import { fsyncSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { Problem } from "../problem.js";
import { Mutex } from "../threads/mutex.js";
import { answerCalls } from "../threads/remote.js";
import { DATE_TYPE_IDS, PLANNER_SETTINGS, type RowMode } from "./driver.js";
import { openDurably, syncPath } from "./pglite-files.js";

export type PgliteCall =
  | { kind: "open"; directory: string }
  | { kind: "query"; text: string; params: unknown[]; rowMode: RowMode }
  | { kind: "copyIn"; target: string; bytes: Uint8Array }
  | { kind: "copyOut"; select: string }
  | { kind: "begin" | "commit" | "rollback" | "tidy" | "close" };

type MountedNode = { stream_ops: { fsync?: (stream: { nfd?: number; path: string }) => number } };

const MOUNT = "/pglite/data";
const SETTINGS = { ...PLANNER_SETTINGS, fsync: "on", wal_sync_method: "fsync" };
const CHECKPOINT_AFTER_BYTES = 64 * 2 ** 20;
/** A table is vacuumed once it holds this many dead rows, plus a fifth of its live ones. */
const FEWEST_DEAD_ROWS = 5000;

let db: PGlite;
/** The failure that has doomed the open transaction, even if its caller caught it. */
let doomedBy: unknown;

/** As shipped, PGlite turns fsync off and its file system ignores the call. */
function passFsyncToDisk(directory: string): void {
  const { node } = db.Module.FS.lookupPath(MOUNT, {});
  (node as unknown as MountedNode).stream_ops.fsync = ({ nfd, path }) => {
    // A directory's stream has no descriptor.
    if (nfd === undefined) syncPath(directory + path.slice(MOUNT.length));
    else fsyncSync(nfd);
    return 0;
  };
}

async function open(directory: string): Promise<void> {
  const settings = Object.entries(SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  db = await openDurably(directory, () =>
    PGlite.create(directory, {
      startParams: [...PGlite.defaultStartParams.filter((param) => param !== "-F"), ...settings],
      parsers: Object.fromEntries(DATE_TYPE_IDS.map((id) => [id, String])),
    }),
  );
  passFsyncToDisk(directory);
}

/** PGlite has neither a checkpointer nor autovacuum, so its log and its dead rows would grow for ever. */
async function tidy(): Promise<void> {
  const bloated = await db.query<{ name: string }>(`
    select relid::regclass::text as name from pg_stat_user_tables
    where n_dead_tup > ${FEWEST_DEAD_ROWS} + n_live_tup / 5 limit 1`);
  for (const { name } of bloated.rows) await db.exec(`vacuum ${name}`);
  const due = await db.query(`
    select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > ${CHECKPOINT_AFTER_BYTES}`);
  if (due.rows.length > 0) await db.exec("checkpoint");
}

async function commit(): Promise<void> {
  // PostgreSQL answers the commit of a doomed transaction with a rollback, and no error.
  await db.query("commit");
  if (doomedBy) throw doomedBy;
}

async function answer(call: PgliteCall): Promise<unknown> {
  switch (call.kind) {
    case "open":
      return open(call.directory);
    case "query":
      return (await db.query(call.text, call.params, { rowMode: call.rowMode })).rows;
    case "copyIn":
      await db.exec(`copy ${call.target} from '/dev/blob' (format binary)`, { blob: new Blob([call.bytes]) });
      return;
    case "copyOut":
      return (await db.query(`copy (${call.select}) to '/dev/blob' (format binary)`)).blob?.bytes();
    case "begin":
      doomedBy = undefined;
      return void (await db.query("begin"));
    case "commit":
      return commit();
    case "rollback":
      return void (await db.query("rollback"));
    case "tidy":
      return tidy();
    case "close":
      return db.close();
  }
}

/** After anything worse than a statement's own error, PGlite would spin for ever on the next one. */
let crash: Problem | undefined;

async function answerUntilCrash(call: PgliteCall): Promise<unknown> {
  if (crash) throw crash;
  try {
    return await answer(call);
  } catch (error) {
    const { severity, message } = error as { severity?: string; message?: string };
    doomedBy ??= error;
    if (severity === "ERROR") throw error;
    crash = new Problem("unavailable", message ?? "Is the disk full?");
    throw crash;
  }
}

// Calls that are sent together must not start together, or the second would reach a crashed database.
const turn = new Mutex();
answerCalls((call: PgliteCall) => turn.run(() => answerUntilCrash(call)));
