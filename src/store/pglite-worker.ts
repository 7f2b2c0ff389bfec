import { closeSync, fsyncSync, openSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { answerCalls } from "../threads/remote.js";
import { DATE_TYPE_IDS, PLANNER_SETTINGS, type RowMode } from "./driver.js";

export type PgliteCall =
  | { kind: "open"; directory: string }
  | { kind: "query"; text: string; params: unknown[]; rowMode: RowMode }
  | { kind: "copyIn"; target: string; bytes: Uint8Array }
  | { kind: "copyOut"; select: string }
  | { kind: "close" };

type MountedNode = { stream_ops: { fsync?: (stream: { nfd?: number; path: string }) => number } };

const MOUNT = "/pglite/data";
const SETTINGS = { ...PLANNER_SETTINGS, fsync: "on", wal_sync_method: "fsync" };
/** PGlite has no checkpointer, so the write-ahead log grows until someone asks for a checkpoint. */
const CHECKPOINT_AFTER_BYTES = 64 * 2 ** 20;

let db: PGlite;
let bytesSinceCheckpoint = 0;

/** As shipped, PGlite turns fsync off and its file system ignores the call. */
function passFsyncToDisk(directory: string): void {
  const { node } = db.Module.FS.lookupPath(MOUNT, {});
  (node as unknown as MountedNode).stream_ops.fsync = ({ nfd, path }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    // A directory's stream has no descriptor, and Windows cannot sync one.
    else if (process.platform !== "win32") {
      const descriptor = openSync(directory + path.slice(MOUNT.length), "r");
      fsyncSync(descriptor);
      closeSync(descriptor);
    }
    return 0;
  };
}

async function open(directory: string): Promise<void> {
  const settings = Object.entries(SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  db = await PGlite.create(directory, {
    startParams: [...PGlite.defaultStartParams.filter((param) => param !== "-F"), ...settings],
    parsers: Object.fromEntries(DATE_TYPE_IDS.map((id) => [id, String])),
  });
  passFsyncToDisk(directory);
}

async function query(text: string, params: unknown[], rowMode: RowMode): Promise<unknown[]> {
  if (text === "begin" && bytesSinceCheckpoint > CHECKPOINT_AFTER_BYTES) {
    bytesSinceCheckpoint = 0;
    await db.exec("checkpoint");
  }
  return (await db.query(text, params, { rowMode })).rows;
}

answerCalls(async (call: PgliteCall) => {
  switch (call.kind) {
    case "open":
      return open(call.directory);
    case "query":
      return query(call.text, call.params, call.rowMode);
    case "copyIn":
      bytesSinceCheckpoint += call.bytes.length;
      await db.exec(`copy ${call.target} from '/dev/blob' (format binary)`, { blob: new Blob([call.bytes]) });
      return;
    case "copyOut":
      return (await db.query(`copy (${call.select}) to '/dev/blob' (format binary)`)).blob?.bytes();
    case "close":
      return db.close();
  }
});
