import { plainBytes } from "../../batch/formats/bytes.js";
import { peekBytes } from "../../batch/formats/peek.js";
import { type FileSource, type ReadOptions, readRows } from "../../batch/formats/read-rows.js";
import { faultOf, isOversized, oversizedFault, type Row, type RowFile } from "../../batch/formats/row.js";
import { decode, splitLines } from "../../batch/formats/text.js";

type Feature = { properties?: object; geometry?: { type?: unknown; coordinates?: unknown } };

const SNIFFED_BYTES = 64;
/** An object, after any byte-order mark or space. */
const OPENS_AN_OBJECT = /^[^!-~]*\{/;

function featureRow(row: number, line: number, text: string): Row {
  if (isOversized(text)) return { row, line, fault: oversizedFault(line, text) };
  try {
    const feature: Feature = JSON.parse(text.endsWith(",") ? text.slice(0, -1) : text);
    const { type, coordinates } = feature.geometry ?? {};
    const [lon, lat] = type === "Point" && Array.isArray(coordinates) ? coordinates : [];
    return { row, line, record: { lon, lat, ...(feature.properties ?? feature) } };
  } catch {
    return { row, line, fault: faultOf("row.invalid_json", `Line ${line} is not one whole GeoJSON feature.`, text) };
  }
}

async function* featureRows(slices: AsyncIterable<string[]>): AsyncGenerator<Row[]> {
  let [row, line] = [0, 0];
  for await (const slice of slices) {
    const rows: Row[] = [];
    for (const text of slice) {
      line += 1;
      if (text.trim() !== "") rows.push(featureRow(++row, line, text.trim()));
    }
    if (rows.length > 0) yield rows;
  }
}

/** Reads a table as a batch does. GeoJSON lines are flattened here, since a batch refuses nested records. */
export async function readRowsOrFeatures(
  source: FileSource,
  options: ReadOptions & { maxBytes: number },
): Promise<RowFile> {
  const { start, all } = await peekBytes(plainBytes(source, options.maxBytes), SNIFFED_BYTES);
  if (!OPENS_AN_OBJECT.test(start.toString("latin1"))) return readRows(all, options);
  return { notes: [], rows: featureRows(splitLines(decode(all, options.charset))) };
}
