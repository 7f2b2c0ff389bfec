import { sql } from "drizzle-orm";
import { MIGRATIONS_TABLE, quoted, sequencesOf, tablesOf, withoutForeignKeys } from "../backup/catalog.js";
import type { Session } from "../store/session.js";

/** Every row and sequence, as sorted lines of JSON. */
export async function readRows(session: Session): Promise<string[]> {
  const lines = (await sequencesOf(session)).map(({ name, lastValue }) =>
    JSON.stringify({ sequence: name, lastValue }),
  );
  for (const { name } of await tablesOf(session)) {
    if (name === MIGRATIONS_TABLE) continue;
    const rows = await session.rows<{ json: string }>(
      sql.raw(`select to_json(t)::text as json from ${quoted(name)} t`),
    );
    lines.push(...rows.map(({ json }) => `{"table":"${name}","row":${json}}`));
  }
  return lines.sort();
}

export function writeRows(session: Session, lines: string[]): Promise<void> {
  return withoutForeignKeys(session, async () => {
    for (const line of lines) {
      const { sequence, lastValue, table } = JSON.parse(line);
      const into = sql.identifier(table ?? "");
      await session.rows(
        sequence
          ? sql`select setval(${sequence}::text::regclass, ${lastValue}::text::bigint)`
          : sql`insert into ${into} overriding system value
                select * from json_populate_record(null::${into}, ${line}::text::json -> 'row')`,
      );
    }
  });
}
