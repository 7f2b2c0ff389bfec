import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { sql } from "drizzle-orm";
import { Spool } from "../batch/formats/spool.js";
import { Problem } from "../problem.js";
import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import { VERSION } from "../version.js";
import { compressed, framed } from "./archive.js";
import { MIGRATIONS_TABLE, quoted, sequencesOf, type Table, tablesOf } from "./catalog.js";
import { FORMAT, type Manifest } from "./manifest.js";

/** A run of rows by their place on disk, which no table lacks and which holds still within a snapshot. */
type Piece = { first: string; last: string; rows: number };

const PIECE_BYTES = 2 * 2 ** 20;
const PAGES_PER_SURVEY = 2048;

/** Cuts a table into pieces by size, since a row may hold ten bytes or a megabyte. */
async function piecesOf(session: Session, { name, columns, unboundedColumns }: Table): Promise<Piece[]> {
  const sizes = columns.map((column) => {
    const measure = unboundedColumns.includes(column) ? "octet_length" : "pg_column_size";
    return `coalesce(${measure}(${quoted(column)}), 0)`;
  });
  const [{ pages } = { pages: 0 }] = await session.rows<{ pages: number }>(
    sql`select pg_relation_size(${quoted(name)}::text::regclass) / current_setting('block_size')::int as pages`,
  );
  const pieces: Piece[] = [];
  for (let page = 0; page < pages; page += PAGES_PER_SURVEY) {
    const survey = `
      select min(place)::text as first, max(place)::text as last, count(*) as rows
      from (
        select ctid as place, sum(${sizes.join(" + ")}) over (order by ctid) / ${PIECE_BYTES} as piece
        from ${quoted(name)} where ctid >= '(${page},0)' and ctid < '(${page + PAGES_PER_SURVEY},0)') as sized
      group by piece order by piece`;
    pieces.push(...(await session.rows<Piece>(sql.raw(survey))));
  }
  return pieces;
}

async function* framesFrom(session: Session): AsyncGenerator<Uint8Array> {
  await session.rows(sql`set transaction isolation level repeatable read, read only`);
  const all = await tablesOf(session);
  if (!all.some(({ name }) => name === MIGRATIONS_TABLE)) {
    throw new Problem("not-found", "The database holds no installation to back up.");
  }
  // A migration that rewrote a table would hide its rows from the snapshot.
  await session.rows(sql.raw(`lock table ${all.map(({ name }) => quoted(name)).join()} in access share mode`));
  const tables = [];
  for (const table of all.filter(({ name }) => name !== MIGRATIONS_TABLE)) {
    tables.push({ ...table, pieces: await piecesOf(session, table) });
  }
  const manifest: Manifest = {
    format: FORMAT,
    release: VERSION,
    takenAt: new Date().toISOString(),
    migrations: (await session.rows(sql`select position from migrations`)).length,
    sequences: await sequencesOf(session),
    tables: tables.map(({ name, columns, pieces }) => {
      return { name, columns, rows: pieces.reduce((sum, { rows }) => sum + rows, 0), pieces: pieces.length };
    }),
  };
  yield Buffer.from(JSON.stringify(manifest));
  for (const { name, columns, pieces } of tables) {
    const select = `select ${columns.map(quoted).join()} from ${quoted(name)}`;
    for (const { first, last } of pieces) {
      yield await session.connection.copyOut(`${select} where ctid >= '${first}' and ctid <= '${last}'`);
    }
  }
}

function snapshotOf(database: Database): AsyncIterable<Uint8Array> {
  const snapshot = new PassThrough();
  database
    .transaction((session) => pipeline(framed(framesFrom(session)), snapshot, { end: false }))
    .then(
      () => snapshot.end(),
      (error) => snapshot.destroy(error),
    );
  return snapshot;
}

/** The bytes of a backup of the whole database, as it stood at one moment. */
export async function* backUp(database: Database): AsyncGenerator<Uint8Array> {
  const snapshot = snapshotOf(database);
  if (database.isShared) return yield* compressed(snapshot);
  // The embedded database runs nothing else meanwhile, so it waits for neither the compressor nor the reader.
  const spool = await Spool.of(snapshot);
  try {
    yield* compressed(spool.chunks());
  } finally {
    await spool.close();
  }
}
