import { Problem } from "../../problem.js";
import { type CellRow, findHeader, type HeaderOptions, knownColumnsIn } from "./header.js";
import { Spool } from "./spool.js";
import { headOf } from "./table-rows.js";
import { notAWorkbook, XlsxArchive } from "./xlsx-archive.js";
import { type Sheet, Workbook } from "./xlsx-workbook.js";

/** A header with this many known names is a table of records, not a page of notes. */
const CONVINCING_COLUMNS = 2;

type Options = HeaderOptions & { sheet?: string; maxBytes: number };

/** The cells of a workbook's data sheet. Which sheet that was, where there is a choice, is added to `notes`. */
export async function* xlsxCells(
  bytes: AsyncIterable<Uint8Array>,
  options: Options,
  notes: string[],
): AsyncGenerator<CellRow[]> {
  // A zip file's directory is at its end.
  const file = await Spool.of(bytes);
  let strings: Spool | undefined;
  try {
    strings = await Spool.create();
    const workbook = await Workbook.open(await XlsxArchive.open(file, options.maxBytes), strings);
    const sheet = options.sheet === undefined ? await dataSheet(workbook, options) : named(workbook, options.sheet);
    if (options.sheet === undefined && workbook.sheets.length > 1) {
      notes.push(`Of the sheets ${namesOf(workbook)}, only "${sheet.name}" was read. The sheet option picks another.`);
    }
    yield* workbook.cellsOf(sheet);
  } finally {
    await Promise.all([file.close(), strings?.close()]);
  }
}

function named(workbook: Workbook, wanted: string): Sheet {
  const sheet = workbook.sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (!sheet) throw new Problem("unreadable-file", `There is no sheet "${wanted}", only ${namesOf(workbook)}.`);
  return sheet;
}

/** The first visible sheet with a convincing header, or else the one with the most cells at its top. */
async function dataSheet(workbook: Workbook, options: Options): Promise<Sheet> {
  let fullest: { sheet: Sheet; cells: number } | undefined;
  for (const sheet of workbook.sheets.filter(({ isHidden }) => !isHidden)) {
    const { head, all } = await headOf(workbook.cellsOf(sheet), options);
    await all.return?.();
    const header = findHeader(head, options);
    if (header && header !== head.at(-1) && knownColumnsIn(header, options) >= CONVINCING_COLUMNS) return sheet;
    const cells = head.reduce((sum, row) => sum + row.cells.length, 0);
    if (!fullest || cells > fullest.cells) fullest = { sheet, cells };
  }
  if (!fullest) throw notAWorkbook("it has no visible sheet.");
  return fullest.sheet;
}

function namesOf({ sheets }: Workbook): string {
  return sheets.map(({ name }) => `"${name}"`).join(", ");
}
