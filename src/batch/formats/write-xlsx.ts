import { Readable } from "node:stream";
import yazl from "yazl";
import type { Cell, Slices } from "./write-table.js";
import { refuseIfPastExcel } from "./xlsx-limits.js";

const SCHEMAS = "http://schemas.openxmlformats.org";
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const PART_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const FASTEST_COMPRESSION = 1;

const relationTo = (type: string, target: string) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">` +
  `<Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;

/** The least that ECMA-376 asks of a workbook, besides its sheet. */
const FIXED_PARTS = {
  "[Content_Types].xml":
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    `<Override PartName="/xl/workbook.xml" ContentType="${PART_TYPE}.sheet.main+xml"/>` +
    `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${PART_TYPE}.worksheet+xml"/></Types>`,
  "_rels/.rels": relationTo("officeDocument", "xl/workbook.xml"),
  "xl/workbook.xml":
    `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONS}"><workbookPr/>` +
    '<sheets><sheet name="Records" sheetId="1" r:id="rId1"/></sheets></workbook>',
  "xl/_rels/workbook.xml.rels": relationTo("worksheet", "worksheets/sheet1.xml"),
};

const ENTITIES = new Map(Object.entries({ "&": "&amp;", "<": "&lt;", ">": "&gt;" }));
/** Markup, what XML cannot hold, and an underscore that would read as the start of an escape. */
const NEEDS_ESCAPE = /[&<>]|[^\t\n -\ufffd]|_(?=x[\dA-Fa-f]{4}_)/g;

/** One sheet, written only as fast as it is read. Text is stored as text, so it is never a formula and keeps its zeros. */
export async function* writeXlsx(columns: string[], slices: Slices<Cell[]>): AsyncGenerator<Uint8Array> {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  const sheet = Readable.from(sheetXml(columns, slices), { objectMode: false });
  for (const source of [sheet, zip]) source.on("error", (error: Error) => output.destroy(error));

  for (const [path, xml] of Object.entries(FIXED_PARTS)) zip.addBuffer(Buffer.from(DECLARATION + xml), path);
  zip.addReadStream(sheet, "xl/worksheets/sheet1.xml", { compressionLevel: FASTEST_COMPRESSION });
  zip.end();
  try {
    yield* output;
  } finally {
    sheet.destroy();
  }
}

async function* sheetXml(columns: string[], slices: Slices<Cell[]>): AsyncGenerator<string> {
  const letters = columns.map((_, at) => lettersOf(at + 1));
  let line = 0;
  const rowXml = (cells: Cell[]) => {
    line += 1;
    return `<row r="${line}">${cells.map((cell, at) => cellXml(`${letters[at]}${line}`, cell)).join("")}</row>`;
  };

  yield `${DECLARATION}<worksheet xmlns="${SPREADSHEET}"><sheetData>${rowXml(columns)}`;
  for await (const rows of slices) {
    refuseIfPastExcel(line - 1 + rows.length, columns.length);
    yield rows.map(rowXml).join("");
  }
  yield "</sheetData></worksheet>";
}

function cellXml(reference: string, cell: Cell): string {
  if (cell === undefined || cell === null || cell === "") return "";
  if (typeof cell === "number") return `<c r="${reference}"><v>${cell}</v></c>`;
  if (typeof cell === "boolean") return `<c r="${reference}" t="b"><v>${Number(cell)}</v></c>`;
  const text = cell.replace(NEEDS_ESCAPE, escapeOf);
  return `<c r="${reference}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function escapeOf(character: string): string {
  return ENTITIES.get(character) ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
}

/** AB for 28. */
function lettersOf(column: number): string {
  if (column === 0) return "";
  return lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode("A".charCodeAt(0) + ((column - 1) % 26));
}
