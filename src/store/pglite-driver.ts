import { closeSync, mkdirSync, openSync } from "node:fs";
import { join, resolve } from "node:path";
import { tryLock } from "fs-native-extensions";
import { Problem } from "../problem.js";
import { Mutex } from "../threads/mutex.js";
import { Remote } from "../threads/remote.js";
import type { Connection, Driver } from "./driver.js";
import type { PgliteCall } from "./pglite-worker.js";

/** Two processes on one directory would silently lose rows. The system drops the lock if this one is killed. */
function lockDirectory(directory: string): number {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const lock = openSync(join(directory, "lock"), "a+");
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new Problem("conflict", `Another process is using the data directory ${directory}. Stop it, or set DATA_DIR.`);
}

function connectionOf(call: <Result>(call: PgliteCall) => Promise<Result>): Connection {
  return {
    query: (text, params, rowMode) => call({ kind: "query", text, params, rowMode }),
    copyIn: (target, bytes) => call({ kind: "copyIn", target, bytes }),
    copyOut: (select) => call({ kind: "copyOut", select }),
  };
}

/** The embedded database, in its own thread because it blocks the one it runs in. */
export async function openPglite(dataDir: string): Promise<Driver> {
  const lock = lockDirectory(dataDir);
  const remote = new Remote<PgliteCall>("store/pglite-worker");
  const release = () => remote.close().finally(() => closeSync(lock));
  await remote.call({ kind: "open", directory: resolve(dataDir, "database") }).catch(async (error) => {
    await release();
    throw error;
  });

  // There is one connection, so a transaction keeps every other query out.
  const turn = new Mutex();
  const held = connectionOf((call) => remote.call(call));
  return {
    ...connectionOf((call) => turn.run(() => remote.call(call))),
    isShared: false,
    transaction: (work) =>
      turn.run(async () => {
        await held.query("begin", [], "array");
        try {
          const result = await work(held);
          await held.query("commit", [], "array");
          return result;
        } catch (error) {
          await held.query("rollback", [], "array");
          throw error;
        }
      }),
    notify: async () => undefined,
    listen: async () => undefined,
    close: () => turn.run(() => remote.call({ kind: "close" })).then(release, release),
  };
}
