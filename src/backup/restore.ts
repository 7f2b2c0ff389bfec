import { eq, sql } from "drizzle-orm";
import { Problem } from "../problem.js";
import { Database } from "../store/database.js";
import { lockSchema, migrate, readMigrations } from "../store/migrate.js";
import type { Session } from "../store/session.js";
import { facts } from "../store/tables.js";
import { framesOf } from "./archive.js";
import { quoted, tablesOf, withoutForeignKeys } from "./catalog.js";
import { type Manifest, manifestOf } from "./manifest.js";

type File = AsyncIterable<Uint8Array>;
type Target = { databaseUrl?: string; dataDir: string };

/** `foreignTables` stood in the same database but are no part of the schema, so they were left out. */
export type Restored = { manifest: Manifest; foreignTables: string[] };

/** Pairs each frame with its table. It reads to the end of the file, so that damage anywhere is found. */
async function* piecesOf({ tables }: Manifest, frames: AsyncIterable<Buffer>) {
  const owners = tables.flatMap((table) => Array.from({ length: table.pieces }, () => table));
  const unlike = new Problem("unreadable-file", "The backup does not hold what it says it does.");
  let at = 0;
  for await (const bytes of frames) {
    const table = owners[at++];
    if (!table) throw unlike;
    yield { table, bytes };
  }
  if (at < owners.length) throw unlike;
}

async function load(session: Session, manifest: Manifest, frames: AsyncIterable<Buffer>): Promise<string[]> {
  const known = new Set((await tablesOf(session)).map(({ name }) => name));
  const names = manifest.tables.map(({ name }) => name);
  await withoutForeignKeys(session, async () => {
    // A migration may have put rows in, which the backup holds too.
    for (const name of names) if (known.has(name)) await session.rows(sql.raw(`delete from ${quoted(name)}`));
    for await (const { table, bytes } of piecesOf(manifest, frames)) {
      if (!known.has(table.name)) continue;
      await session.connection.copyIn(`${quoted(table.name)} (${table.columns.map(quoted).join()})`, bytes);
    }
  });
  for (const { name, lastValue } of manifest.sequences) {
    await session.rows(sql`select setval(to_regclass(${quoted(name)}::text), ${lastValue}::text::bigint)`);
  }
  return names.filter((name) => !known.has(name));
}

/** Reads a backup through, and throws if it could not be restored. */
export async function verify(file: File): Promise<Manifest> {
  const frames = framesOf(file);
  const manifest = manifestOf((await frames.next()).value, readMigrations().length);
  for await (const _piece of piecesOf(manifest, frames));
  return manifest;
}

/** Builds the backup's own schema in an empty database, fills it and migrates it, all in one transaction. */
export async function restore(target: Target, file: File, migrations = readMigrations()): Promise<Restored> {
  const frames = framesOf(file);
  const manifest = manifestOf((await frames.next()).value, migrations.length);
  let foreignTables: string[] = [];
  const database = await Database.open(target, async (session) => {
    await lockSchema(session);
    if ((await tablesOf(session)).length > 0) {
      const place = target.databaseUrl ? "The database" : `The data directory ${target.dataDir}`;
      throw new Problem("conflict", `${place} is not empty. Restore to a new one, before any service starts on it.`);
    }
    await migrate(session, migrations.slice(0, manifest.migrations));
    foreignTables = await load(session, manifest, frames);
    await migrate(session, migrations);
    // The id names the indexes in Meilisearch. The original's have gone their own way, and may still be in use.
    await session.orm.delete(facts).where(eq(facts.name, "installation"));
  }).finally(() => frames.return(undefined));
  await database.close();
  return { manifest, foreignTables };
}
