import { sql } from "drizzle-orm";
import type { Session } from "../store/session.js";
import type { Manifest } from "./manifest.js";

export type Table = { name: string; columns: string[]; unboundedColumns: string[] };

/** A restore rebuilds it by migrating. */
export const MIGRATIONS_TABLE = "migrations";

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** Asked of the database and not of the code, so that no table can be forgotten. Extensions keep their own. */
export function tablesOf(session: Session): Promise<Table[]> {
  return session.rows<Table>(sql`
    select c.relname::text as name,
      array_agg(a.attname::text order by a.attnum) as columns,
      coalesce(array_agg(a.attname::text) filter (where a.atttypid in ('text'::regtype, 'bytea'::regtype)), '{}')
        as "unboundedColumns"
    from pg_class c
    join pg_namespace n on n.oid = c.relnamespace
    join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
    where n.nspname = current_schema() and c.relkind = 'r' and not exists (
      select from pg_depend d where d.classid = 'pg_class'::regclass and d.objid = c.oid and d.deptype = 'e')
    group by c.relname order by c.relname`);
}

/** Those that have been used. */
export function sequencesOf(session: Session): Promise<Manifest["sequences"]> {
  return session.rows(sql`
    select sequencename::text as name, last_value::text as "lastValue" from pg_sequences
    where schemaname = current_schema() and last_value is not null order by sequencename`);
}

/** Runs `work` with the foreign keys off, so that tables can be filled in any order, and then checks them. */
export async function withoutForeignKeys(session: Session, work: () => Promise<void>): Promise<void> {
  const keys = await session.rows<{ drop: string; add: string }>(sql`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(k.oid)) as add
    from pg_constraint k join pg_namespace n on n.oid = k.connamespace
    where k.contype = 'f' and n.nspname = current_schema()`);
  for (const { drop } of keys) await session.rows(sql.raw(drop));
  await work();
  for (const { add } of keys) await session.rows(sql.raw(add));
}
