import { fileURLToPath } from "node:url";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { Problem } from "../problem.js";
import type { Session } from "./session.js";

const migrationsFolder = fileURLToPath(new URL("../../db", import.meta.url));

/** The statements of each migration in db/. */
export const readMigrations = () => readMigrationFiles({ migrationsFolder }).map((migration) => migration.sql);

/** Keeps other processes from migrating, and so from starting, until the session's transaction ends. */
export async function lockSchema(session: Session): Promise<void> {
  await session.lock("dq-firewall migrations");
}

/** Applies the migrations that are due. Run it in a transaction: replicas that start together take turns. */
export async function migrate(session: Session, migrations = readMigrations()): Promise<void> {
  await lockSchema(session);
  await session.rows(sql`create table if not exists migrations (position integer primary key)`);
  const applied = (await session.rows(sql`select position from migrations`)).length;
  if (applied > migrations.length) {
    throw new Problem("conflict", "The database was written by a newer release of dq-firewall. Upgrade this one.");
  }
  for (const [position, statements] of migrations.entries()) {
    if (position < applied) continue;
    for (const statement of statements) await session.rows(sql.raw(statement));
    await session.rows(sql`insert into migrations values (${position})`);
  }
}
