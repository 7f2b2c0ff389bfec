import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, statSync } from "node:fs";
import { access, constants, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { backUp } from "../backup/back-up.js";
import type { Manifest } from "../backup/manifest.js";
import { restore, verify } from "../backup/restore.js";
import { configFrom } from "../config.js";
import { Problem } from "../problem.js";
import { Database } from "../store/database.js";
import { syncPath } from "../store/pglite-files.js";
import { CommandError, EXIT } from "./exit.js";
import type { ServiceOptions } from "./options.js";
import { clientOf } from "./remote/client-of.js";
import { bodyOf } from "./remote/transfer.js";
import { openInput, STANDARD_STREAM } from "./terminal/input.js";
import { counted, say } from "./terminal/messages.js";

type Write = (chunks: AsyncIterable<Uint8Array>) => Promise<void>;

const OWNER_ONLY = 0o600;

/** An earlier backup of that name stays until the new one is whole and on the disk. */
async function replaceFile(path: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    await pipeline(chunks, createWriteStream(partial, { mode: OWNER_ONLY, flush: true }));
    await rename(partial, path);
    syncPath(dirname(path));
  } finally {
    await rm(partial, { force: true });
  }
  say(`Wrote ${counted(statSync(path).size, "byte")} to ${path}.`);
}

async function writerTo(path: string): Promise<Write> {
  if (path === STANDARD_STREAM) {
    if (process.stdout.isTTY) throw new CommandError("Name a file, or redirect the output.", EXIT.usage);
    return (chunks) => pipeline(chunks, process.stdout, { end: false });
  }
  if (existsSync(path) && !statSync(path).isFile()) throw new CommandError(`Cannot use ${path}: it is not a file.`);
  await access(dirname(path), constants.W_OK);
  return (chunks) => replaceFile(path, chunks);
}

async function backUpDatabase(write: Write): Promise<void> {
  const config = configFrom(process.env);
  if (!config.databaseUrl && !existsSync(join(config.dataDir, "database"))) {
    throw new CommandError(`There is no installation in ${config.dataDir}. Set DATA_DIR or DATABASE_URL.`);
  }
  // Not migrated, so that a backup taken before an upgrade still suits the release that wrote the data.
  const database = await Database.open(config, async () => undefined).catch((error) => {
    const isInUse = error instanceof Problem && error.kind === "conflict";
    throw isInUse ? new CommandError(`A service is using ${config.dataDir}. Add --live, with an admin key.`) : error;
  });
  await write(backUp(database)).finally(() => database.close());
}

export async function backUpTo(path: string, service?: ServiceOptions): Promise<void> {
  const write = await writerTo(path);
  if (!service) return backUpDatabase(write);
  const { api, unhurried } = clientOf(service);
  await write(await bodyOf(api.GET("/v1/backup", { parseAs: "stream", ...unhurried })));
}

function describe({ tables, takenAt, release }: Manifest): string {
  const records = tables.find(({ name }) => name === "records")?.rows ?? 0;
  return `${counted(records, "record")}, backed up at ${takenAt} by release ${release}`;
}

export async function restoreFrom(path: string, { check }: { check?: boolean }): Promise<void> {
  const file = await openInput(path);
  if (check) return say(`The backup is whole: ${describe(await verify(file))}.`);
  const { manifest, foreignTables } = await restore(configFrom(process.env), file);
  say(`Restored ${describe(manifest)}.`);
  if (foreignTables.length > 0) say(`Left out, as they are not dq-firewall's tables: ${foreignTables.join(", ")}.`);
}
