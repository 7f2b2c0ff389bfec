import { getTableColumns, getTableName, type InferColumnsDataTypes, type SQL, sql } from "drizzle-orm";
import { type PgColumn, PgDialect, type PgTable } from "drizzle-orm/pg-core";
import { drizzle, type PgRemoteDatabase } from "drizzle-orm/pg-proxy";
import { decodeCopy, encodeCopy } from "./copy-format.js";
import type { Connection } from "./driver.js";

type Columns = Record<string, PgColumn>;

const dialect = new PgDialect();

const copyColumnsOf = (columns: Columns) =>
  Object.entries(columns).map(([key, column]) => ({ key, sqlType: column.getSQLType() }));

/** One array parameter, for `= any(…)` and `unnest(…)`: unlike `in (…)`, its statement is the same at any length. */
export const numberList = (values: Iterable<number>) => sql`${`{${[...values].join()}}`}::bigint[]`;
export const textList = (values: readonly string[]) => sql`${sql.param(values)}::text[]`;

/** Queries, with the same results on PostgreSQL and PGlite. */
export class Session {
  readonly orm: PgRemoteDatabase;

  constructor(readonly connection: Connection) {
    this.orm = drizzle(async (text, params, method) => ({
      rows: await connection.query(text, params, method === "all" ? "array" : "object"),
    }));
  }

  /** Runs plain SQL. Numbers of any integer type come back as numbers, and times as text. */
  async rows<Row>(query: SQL): Promise<Row[]> {
    const { sql: text, params } = dialect.sqlToQuery(query);
    return (await this.connection.query(text, params, "object")) as Row[];
  }

  /** Waits for a named lock that every replica shares, and holds it until the transaction ends. */
  async lock(name: string): Promise<void> {
    await this.rows(sql`select pg_advisory_xact_lock(hashtext(${name}))::text`);
  }

  /** Inserts whole rows in bulk. Defaults do not apply. */
  async copyIn<Table extends PgTable>(table: Table, rows: readonly Table["$inferSelect"][]): Promise<void> {
    if (rows.length === 0) return;
    const columns = getTableColumns(table);
    const names = Object.values(columns).map(({ name }) => `"${name}"`);
    await this.connection.copyIn(
      `"${getTableName(table)}" (${names.join()})`,
      encodeCopy(copyColumnsOf(columns), rows),
    );
  }

  /** Selects in bulk. COPY takes no parameters, so `from` is sent as text: keep callers' values out of it. */
  async copyOut<Selected extends Columns>(columns: Selected, from: SQL): Promise<InferColumnsDataTypes<Selected>[]> {
    const select = sql`select ${sql.join(Object.values(columns), sql`, `)} from ${from}`.inlineParams();
    const bytes = await this.connection.copyOut(dialect.sqlToQuery(select).sql);
    return decodeCopy(copyColumnsOf(columns), bytes) as InferColumnsDataTypes<Selected>[];
  }
}
