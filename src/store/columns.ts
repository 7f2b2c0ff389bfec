import { type SQL, sql } from "drizzle-orm";
import { bigint, customType, type PgColumn, timestamp } from "drizzle-orm/pg-core";

export const bytes = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

/** JSON kept as text, because `jsonb` refuses NUL and reorders keys. */
export const jsonText = <Data>(name: string) =>
  customType<{ data: Data; driverData: string }>({
    dataType: () => "text",
    toDriver: (value) => JSON.stringify(value),
    fromDriver: (text) => JSON.parse(text),
  })(name);

export const int8 = (name: string) => bigint(name, { mode: "number" });
export const instant = (name: string) => timestamp(name, { withTimezone: true });

const NUMBERS_PER_SCOPE = 2 ** 34;

/**
 * A scope (a collection or an index generation) and a number within it, as one integer. With a two-column key the
 * planner, which has no statistics on a new collection, may scan the whole collection for one row.
 */
export const uidOf = (scope: number, number: number) => scope * NUMBERS_PER_SCOPE + number;
export const numberOf = (uid: number) => uid % NUMBERS_PER_SCOPE;

/** The rows of a scope whose numbers are above `after`. */
export const inScope = (uid: PgColumn | SQL, scope: number, after = 0): SQL =>
  sql`(${uid} > ${uidOf(scope, after)}::bigint and ${uid} < ${uidOf(scope + 1, 0)}::bigint)`;
