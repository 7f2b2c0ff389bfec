import { posix } from "node:path";
import type { CellRow } from "./header.js";
import { isOversized, MAX_ROW_BYTES, oversizedFault } from "./row.js";
import type { Spool } from "./spool.js";
import { notAWorkbook, type XlsxArchive } from "./xlsx-archive.js";
import { MAX_SHEET_COLUMNS } from "./xlsx-limits.js";
import { builtInFormat, numberWriter, plain } from "./xlsx-numbers.js";

const BEFORE_A = "A".charCodeAt(0) - 1;

export type Sheet = { name: string; path: string; isHidden: boolean };

/** A workbook's sheets as rows of text. Its shared strings can be most of the file, so they wait on disk. */
export class Workbook {
  readonly sheets: Sheet[] = [];
  private readonly numberWriters: ((value: number) => string)[] = [];
  private readonly stringOffsets = [0];

  private constructor(
    private readonly archive: XlsxArchive,
    private readonly strings: Spool,
  ) {}

  static async open(archive: XlsxArchive, strings: Spool): Promise<Workbook> {
    const workbook = new Workbook(archive, strings);
    const main = (await relationsOf(archive, "")).find(({ type }) => type === "officeDocument")?.path;
    if (!main) throw notAWorkbook("it is a zip archive of something else. Unpack it, or save it as xlsx or CSV.");
    const relations = await relationsOf(archive, main);
    const dateSystem = await workbook.readSheetList(main, relations);
    for (const { type, path } of relations) {
      if (type === "styles") await workbook.readStyles(path, dateSystem);
      if (type === "sharedStrings") await workbook.readStrings(path);
    }
    return workbook;
  }

  async *cellsOf({ path }: Sheet): AsyncGenerator<CellRow[]> {
    const rows: CellRow[] = [];
    const content = new CellText();
    let cells: string[] = [];
    let cell: Record<string, string | undefined> = {};
    let line = 0;
    let column = 0;
    const pauses = this.archive.scan(path, {
      open(name, attributes) {
        if (name === "c") cell = attributes;
        else if (name === "row") [line, column, cells] = [Number(attributes.r) || line + 1, 0, []];
        else content.open(name);
      },
      text: (text) => content.add(text),
      close: (name) => {
        if (name === "c") {
          column = cell.r ? columnOf(cell.r) : column + 1;
          const text = this.textOf(content.take(), cell.t, cell.s).trim();
          if (text === "") return;
          if (column > MAX_SHEET_COLUMNS) throw new Error(`row ${line} has too many columns`);
          while (cells.length < column) cells.push("");
          cells[column - 1] = text;
        } else if (name === "row") rows.push(rowOf(line, cells));
        else content.close(name);
      },
    });
    for await (const _pause of pauses) yield rows.splice(0);
  }

  private textOf(content: string, type = "n", style = "0"): string {
    if (content === "") return "";
    if (type === "b") return content === "0" ? "FALSE" : "TRUE";
    if (type === "d") return content.replace(/T00:00:00(?:\.0+)?Z?$/, "");
    if (type !== "s" && type !== "n") return content;

    const number = Number(content);
    if (type === "n") return Number.isFinite(number) ? (this.numberWriters[Number(style)] ?? plain)(number) : content;
    const [start, end] = [this.stringOffsets[number], this.stringOffsets[number + 1]];
    if (start === undefined || end === undefined) throw new Error(`shared string ${content} is missing`);
    return this.strings.readText(start, end);
  }

  private async readSheetList(path: string, relations: Relation[]): Promise<1900 | 1904> {
    let dateSystem: 1900 | 1904 = 1900;
    await this.archive.read(path, {
      open: (name, attributes) => {
        if (name === "workbookPr" && ["1", "true"].includes(attributes.date1904 ?? "")) dateSystem = 1904;
        if (name !== "sheet") return;
        const id = Object.entries(attributes).find(([attribute]) => attribute.endsWith(":id"))?.[1];
        const part = relations.find((relation) => relation.id === id);
        const { name: sheetName = "", state = "visible" } = attributes;
        if (part?.type === "worksheet")
          this.sheets.push({ name: sheetName, path: part.path, isHidden: state !== "visible" });
      },
    });
    return dateSystem;
  }

  private async readStyles(path: string, dateSystem: 1900 | 1904): Promise<void> {
    const formats = new Map<string, string>();
    let inCellStyles = false;
    await this.archive.read(path, {
      open: (name, { numFmtId = "0", formatCode = "" }) => {
        if (name === "numFmt") formats.set(numFmtId, formatCode);
        if (name === "cellXfs") inCellStyles = true;
        if (name !== "xf" || !inCellStyles) return;
        this.numberWriters.push(numberWriter(formats.get(numFmtId) ?? builtInFormat(Number(numFmtId)), dateSystem));
      },
      close(name) {
        if (name === "cellXfs") inCellStyles = false;
      },
    });
  }

  private async readStrings(path: string): Promise<void> {
    const content = new CellText();
    const waiting: string[] = [];
    let size = 0;
    const pauses = this.archive.scan(path, {
      open: (name) => content.open(name),
      text: (text) => content.add(text),
      close: (name) => {
        if (name !== "si") return content.close(name);
        const text = content.take();
        waiting.push(text);
        size += Buffer.byteLength(text);
        this.stringOffsets.push(size);
      },
    });
    for await (const _pause of pauses) await this.strings.append(Buffer.from(waiting.splice(0).join("")));
  }
}

/** Gathers a value, or the runs of a formatted text, without formulas and pronunciation guides. */
class CellText {
  private text = "";
  private inValue = false;
  private inGuide = false;

  open(name: string): void {
    if (name === "rPh") this.inGuide = true;
    this.inValue = (name === "v" || name === "t") && !this.inGuide;
  }

  add(text: string): void {
    if (this.inValue && this.text.length <= MAX_ROW_BYTES) this.text += text;
  }

  close(name: string): void {
    if (name === "rPh") this.inGuide = false;
    this.inValue = false;
  }

  take(): string {
    const { text } = this;
    this.text = "";
    if (!text.includes("_x")) return text;
    // Characters that XML cannot hold are written as _x000D_.
    return text
      .replace(/_x([\dA-Fa-f]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .toWellFormed();
  }
}

type Relation = { id: string; type: string; path: string };

async function relationsOf(archive: XlsxArchive, part: string): Promise<Relation[]> {
  const folder = posix.dirname(part);
  const relations: Relation[] = [];
  await archive.read(posix.join(folder, "_rels", `${posix.basename(part)}.rels`), {
    open(name, { Id = "", Type = "", Target = "" }) {
      const path = posix.resolve("/", folder, Target).slice(1);
      if (name === "Relationship") relations.push({ id: Id, type: posix.basename(Type), path });
    },
  });
  return relations;
}

/** 28 for AB12. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > BEFORE_A; at += 1)
    column = column * 26 + reference.charCodeAt(at) - BEFORE_A;
  return column;
}

function rowOf(line: number, cells: string[]): CellRow {
  const text = cells.join(",");
  return isOversized(text) ? { line, cells: [], fault: oversizedFault(line, text) } : { line, cells };
}
