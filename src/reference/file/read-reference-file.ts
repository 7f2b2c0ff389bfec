import type { FileSource, ReadOptions } from "../../batch/formats/read-rows.js";
import { Problem } from "../../problem.js";
import type { ReferenceSet } from "../reference-set.js";
import { SET_LIMITS, SetBuilder } from "../set-builder.js";
import { SetReader } from "../set-reader.js";
import { isReferenceColumn, refuseIfColumnsMissing } from "./columns.js";
import { readRowsOrFeatures } from "./feature-rows.js";
import type { LoadReport, Skipped } from "./load-report.js";
import { LONGEST_VALUE, type PlaceDefaults, RowReader, type RowSkip } from "./row-reader.js";

export type ReferenceFileOptions = PlaceDefaults &
  Pick<ReadOptions, "format" | "charset" | "delimiter" | "sheet" | "headerRow"> & { country?: string };

/** Counted after unpacking. Ten million points are 1 GB as CSV and 2.7 GB as GeoJSON. */
export const MAX_REFERENCE_BYTES = 4 * 1024 ** 3;

const FLAWS: Record<RowSkip, string> = {
  no_number: "has no house number",
  no_street: "has no street",
  unknown_region: "names a region that its country lacks (set `country` for a file from outside the US)",
  bad_range: "has a range whose ends are not whole numbers, or whose parity is not odd, even or both",
  too_long: `has a value of more than ${LONGEST_VALUE} characters`,
};

function refuseIfUnusable(reader: SetReader, skipped: Skipped[]): void {
  if (reader.places.length === 0) {
    const causes = skipped.map(({ message }) => message).join(" ") || "It has a header and nothing else.";
    throw new Problem("unreadable-file", `The file has no usable rows. ${causes}`);
  }
  if (reader.places.every(({ town, code }) => !town && !code)) {
    throw new Problem(
      "unreadable-file",
      "No row has a CITY or a POSTCODE, so no address could be looked up. Add them, or set `city` and `region`.",
    );
  }
}

/** Compiles address points or street ranges in one pass. A file that yields nothing usable is a `Problem`. */
export async function readReferenceFile(
  name: string,
  source: FileSource,
  options: ReferenceFileOptions = {},
): Promise<{ set: ReferenceSet; report: LoadReport }> {
  const limits = { maxBytes: MAX_REFERENCE_BYTES, maxRows: SET_LIMITS.rows };
  const file = await readRowsOrFeatures(source, { ...options, ...limits, isKnownColumn: isReferenceColumn });
  const builder = new SetBuilder(options.country);
  const rowReader = new RowReader(builder, options);
  const skipped = new Map<string, Skipped>();
  const skip = (code: string, message: string) => {
    const tally = skipped.get(code) ?? { code, count: 0, message };
    tally.count += 1;
    skipped.set(code, tally);
  };

  for await (const rows of file.rows) {
    // Inside the loop, so that a refusal closes the file.
    if (file.columns) {
      refuseIfColumnsMissing(file.columns);
      rowReader.setColumns(file.columns);
    }
    for (const { line, record, fault } of rows) {
      if (fault) {
        skip(fault.code, fault.message);
        continue;
      }
      if (!file.columns) rowReader.setColumns(Object.keys(record));
      const flaw = rowReader.add(record);
      if (flaw) skip(`row.${flaw}`, `Line ${line} ${FLAWS[flaw]}.`);
    }
  }

  const set = builder.build(name);
  const reader = new SetReader(set.image);
  refuseIfUnusable(reader, [...skipped.values()]);
  const { points, ranges } = reader.counts;
  const notes = [...file.notes];
  if (builder.pointsOffTheGlobe > 0) {
    notes.push(`Points loaded without coordinates: ${builder.pointsOffTheGlobe}. Theirs are not in degrees.`);
  }
  const report = { count: points + ranges, points, ranges, country: reader.country, skipped: [...skipped.values()] };
  return { set, report: { ...report, notes } };
}
