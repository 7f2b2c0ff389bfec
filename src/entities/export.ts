import { ColumnNames } from "../batch/formats/header.js";
import { type Cell, type TableFormat, writeNdjson, writeTable } from "../batch/formats/write-table.js";
import { refuseIfPastExcel } from "../batch/formats/xlsx-limits.js";
import { memberOf } from "../batch/result-line.js";
import type { FlatRecord } from "../check/cleaned.js";
import type { Collection } from "../collections/collection.js";
import { STANDARD_FIELDS } from "../fields/standard-fields.js";
import { pagesOfRecords, recordViewOf } from "../master/records.js";
import { Problem } from "../problem.js";
import { mapAhead } from "../threads/map-ahead.js";
import { goldenNameOf } from "./golden/offers.js";
import { goldenOfEntities, type Reader } from "./golden/read-golden.js";
import { entityIdIn } from "./rows.js";

type Chunks = AsyncGenerator<Uint8Array>;

/** A table's row: the cells that every row has, then a record's own fields. */
type Line = { leading: Cell[]; values: FlatRecord };

const ENTITIES_PER_PAGE = 500;
const MOST_COLUMNS = 2000;

async function* mapped<Item, Result>(pages: AsyncIterable<Item[]>, change: (item: Item) => Result) {
  for await (const page of pages) yield page.map(change);
}

/** A table's header comes first, and records have no fixed fields, so they are all read once beforehand. */
async function fieldNamesIn(collection: Collection): Promise<string[]> {
  const names = new Set<string>();
  for await (const page of pagesOfRecords(collection)) {
    for (const { record } of page) for (const name of Object.keys(JSON.parse(record))) names.add(name);
    if (names.size > MOST_COLUMNS) {
      throw new Problem("too-large", `The records have over ${MOST_COLUMNS} different fields. Export them as NDJSON.`);
    }
  }
  return [...names];
}

function tableOf(format: TableFormat, leading: string[], fields: string[], lines: AsyncIterable<Line[]>): Chunks {
  const known = new Set(fields);
  const names = new ColumnNames([...leading, ...fields]);
  const columns = [...leading, ...fields].map((name) => names.claim(name));
  const cellsOf = ({ leading, values }: Line) => {
    if (Object.keys(values).every((name) => known.has(name))) {
      return [...leading, ...fields.map((name) => memberOf(values, name))];
    }
    throw new Problem("conflict", "A record with a new field was stored during the export. Export again.");
  };
  return writeTable(format, columns, mapped(lines, cellsOf));
}

/** Every record. A table holds one of its two forms: as cleaned, or as received. */
export async function* exportRecords({ collection, actor }: Reader, format: TableFormat, form: "record" | "source") {
  const views = mapped(pagesOfRecords(collection), (row) => recordViewOf(row, collection.engine, actor));
  if (format === "ndjson") return yield* writeNdjson(views);
  if (format === "xlsx") refuseIfPastExcel((await collection.head()).recordCount);
  const lines = mapped(views, (view) => ({ leading: [view.id, view.entityId], values: view[form] }));
  yield* tableOf(format, ["id", "entityId"], await fieldNamesIn(collection), lines);
}

/** Every entity's golden record, oldest first. */
export async function* exportGolden(reader: Reader, format: TableFormat): Chunks {
  const { collection, pool } = reader;
  async function* ranges() {
    // The end is read afresh, since a split gives records that are yet to come a new entity.
    for (let after = 0; after < (await collection.head()).lastEntity; after += ENTITIES_PER_PAGE) {
      yield Array.from({ length: ENTITIES_PER_PAGE }, (_, i) => after + i + 1);
    }
  }
  const pages = mapAhead(ranges(), pool.size, (entities) => goldenOfEntities(reader, entities));
  if (format === "ndjson") return yield* writeNdjson(pages);
  if (format === "xlsx") refuseIfPastExcel((await collection.head()).entityCount);
  const others = (await fieldNamesIn(collection)).flatMap(
    (name) => goldenNameOf(name, collection.engine.cleaner) ?? [],
  );
  const lines = mapped(pages, ({ id, householdId, recordIds, golden }) => ({
    leading: [id, householdId, recordIds.length],
    values: golden,
  }));
  yield* tableOf(format, ["entityId", "householdId", "records"], [...new Set([...STANDARD_FIELDS, ...others])], lines);
}

/** Each record's entity, with its source system and the id that it has there. */
export async function* exportCrossReference({ collection }: Reader, format: TableFormat): Chunks {
  if (format === "xlsx") refuseIfPastExcel((await collection.head()).recordCount);
  const rows = mapped(pagesOfRecords(collection), (row) => {
    const { id, system } = row;
    return [id, entityIdIn(row), system, system === null ? id : id.slice(system.length + 1)];
  });
  yield* writeTable(format, ["id", "entityId", "system", "sourceId"], rows);
}
