import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join, resolve } from "node:path";
import { tryLock } from "fs-native-extensions";
import { Problem } from "../problem.js";
import { log, logFailure } from "../telemetry/log.js";
import { Mutex } from "../threads/mutex.js";
import { Remote } from "../threads/remote.js";
import { repeat } from "../threads/repeat.js";
import type { Connection, Driver } from "./driver.js";
import { databaseAway } from "./outage.js";
import type { PgliteCall } from "./pglite-worker.js";

type Call = <Result>(call: PgliteCall) => Promise<Result>;

const REOPEN_MS = 1000;
const TIDY_MS = 5000;

/** Two processes on one directory would silently lose rows. The system drops the lock if this one is killed. */
function lockDirectory(directory: string): number {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const lock = openSync(join(directory, "lock"), "a+");
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new Problem("conflict", `Another process is using the data directory ${directory}. Stop it, or set DATA_DIR.`);
}

function connectionOf(call: Call): Connection {
  return {
    query: (text, params, rowMode) => call({ kind: "query", text, params, rowMode }),
    copyIn: (target, bytes) => call({ kind: "copyIn", target, bytes }),
    copyOut: (select) => call({ kind: "copyOut", select }),
  };
}

async function startWorker(directory: string): Promise<Remote<PgliteCall>> {
  const isNew = !existsSync(directory);
  const remote = new Remote<PgliteCall>("store/pglite-worker");
  await remote.call({ kind: "open", directory }).catch(async (error) => {
    await remote.close();
    throw new Problem("unavailable", `The database in ${directory} did not open. ${error.message}`);
  });
  if (!isNew) return remote;
  // Creating a database leaves 400 MB of garbage, which an idle thread would never collect.
  await remote.call({ kind: "close" }).finally(() => remote.close());
  return startWorker(directory);
}

/** A worker that has crashed, as on a full disk, is stopped. It never runs another statement. */
function callsTo(remote: Remote<PgliteCall>): Call {
  return async <Result>(call: PgliteCall) => {
    if (!remote.isAlive) throw databaseAway();
    try {
      return await remote.call<Result>(call);
    } catch (error) {
      if (remote.isAlive && !(error instanceof Problem)) throw error;
      logFailure("The embedded database has crashed", error);
      await remote.close();
      throw databaseAway();
    }
  };
}

async function inTransaction<Result>(call: Call, work: (connection: Connection) => Promise<Result>): Promise<Result> {
  await call({ kind: "begin" });
  const result = await work(connectionOf(call)).catch(async (error) => {
    await call({ kind: "rollback" });
    throw error;
  });
  await call({ kind: "commit" });
  return result;
}

/** The embedded database, in its own thread because it blocks the one it runs in. After a crash it is opened again. */
export async function openPglite(dataDir: string): Promise<Driver> {
  const lock = lockDirectory(dataDir);
  const directory = resolve(dataDir, "database");
  let remote = await startWorker(directory).catch((error) => {
    closeSync(lock);
    throw error;
  });

  // There is one connection, so a transaction keeps every other query out. It stays with the worker that began it.
  const turn = new Mutex();
  const inTurn = <Result>(work: (call: Call) => Promise<Result>) => turn.run(() => work(callsTo(remote)));
  const listeners: (() => void)[] = [];
  const reopening = repeat("Opening the embedded database again", REOPEN_MS, async () => {
    if (remote.isAlive) return;
    remote = await startWorker(directory);
    log.info("The embedded database has recovered");
    // A commit that was cut off by the crash may have been kept.
    for (const changed of listeners) changed();
  });
  const tidying = repeat("Tidying the embedded database", TIDY_MS, () => inTurn((call) => call({ kind: "tidy" })));

  return {
    ...connectionOf((request) => inTurn((call) => call(request))),
    isShared: false,
    transaction: (work) => inTurn((call) => inTransaction(call, work)),
    notify: async () => undefined,
    listen: async (_topic, changed) => void listeners.push(changed),
    async close() {
      await Promise.all([reopening.stop(), tidying.stop()]);
      // If this fails, the next start recovers from the log.
      await inTurn((call) => call({ kind: "close" })).catch(() => undefined);
      await remote.close();
      closeSync(lock);
    },
  };
}
