import type { FlatRecord } from "../../check/cleaned.js";
import { recordFault } from "../../check/record-limits.js";
import { Problem } from "../../problem.js";
import { faultOf, isOversized, MAX_ROW_BYTES, oversizedFault, type Row } from "./row.js";
import { isCodeFence } from "./text.js";

export async function* ndjsonRows(slices: AsyncIterable<string[]>): AsyncGenerator<Row[]> {
  let line = 0;
  let row = 0;
  for await (const slice of slices) {
    const rows: Row[] = [];
    for (const typed of slice) {
      line += 1;
      const text = typed.trim();
      if (text === "" || text.startsWith("//") || isCodeFence(text)) continue;
      if (row === 0 && text === "{") {
        throw new Problem("unreadable-file", "The JSON must be an array of records, or hold one whole record a line.");
      }
      row += 1;
      rows.push(jsonRow(row, line, text.endsWith("},") ? text.slice(0, -1) : text));
    }
    if (rows.length > 0) yield rows;
  }
}

/** Cuts an array at its top-level commas and parses each item alone, so that a broken item costs only itself. */
export async function* jsonArrayRows(texts: AsyncIterable<string>): AsyncGenerator<Row[]> {
  const cutter = new ArrayCutter();
  for await (const text of texts) {
    const rows = cutter.push(text);
    if (rows.length > 0) yield rows;
  }
  cutter.end();
}

class ArrayCutter {
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  /** In a comment or a code fence, before or after the array. */
  private inRemark = false;
  private line = 1;
  private row = 0;
  private item = "";
  /** Undefined between items. */
  private itemLine: number | undefined;

  push(text: string): Row[] {
    const rows: Row[] = [];
    let start = 0;
    for (let at = 0; at < text.length; at += 1) {
      const character = text.charAt(at);
      if (character === "\n") this.line += 1;
      if (this.inString) {
        this.inString = this.isEscaped || character !== '"';
        this.isEscaped = !this.isEscaped && character === "\\";
      } else if (this.inRemark) {
        this.inRemark = character !== "\n" && character !== "\r";
      } else if (this.depth === 0) {
        if (character === "[") this.depth = 1;
        else if (character === "/" || character === "`") this.inRemark = true;
        else if (character > " ") throw this.broken(`text follows its end on line ${this.line}`);
      } else if (this.depth === 1 && (character === "," || character === "]")) {
        if (this.itemLine !== undefined) rows.push(this.finishItem(this.itemLine, text.slice(start, at)));
        if (character === "]") this.depth = 0;
      } else if (character > " ") {
        if (this.itemLine === undefined) [this.itemLine, start] = [this.line, at];
        this.enter(character);
      }
    }
    if (this.itemLine !== undefined && this.item.length <= MAX_ROW_BYTES) this.item += text.slice(start);
    return rows;
  }

  end(): void {
    if (this.depth === 0) return;
    throw this.broken(`it is cut short, or a quote or bracket from line ${this.itemLine ?? this.line} is not closed`);
  }

  private enter(character: string): void {
    if (character === '"') this.inString = true;
    else if (character === "{" || character === "[") this.depth += 1;
    else if (this.depth > 1 && (character === "}" || character === "]")) this.depth -= 1;
  }

  private finishItem(line: number, ending: string): Row {
    const text = this.item + ending;
    this.item = "";
    this.itemLine = undefined;
    this.row += 1;
    return jsonRow(this.row, line, text);
  }

  private broken(cause: string): Problem {
    return new Problem("unreadable-file", `The JSON array cannot be read: ${cause}.`);
  }
}

function jsonRow(row: number, line: number, text: string): Row {
  if (isOversized(text)) return { row, line, fault: oversizedFault(line, text) };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const message = `Line ${line} is not valid JSON: ${(error as SyntaxError).message}.`;
    return { row, line, fault: faultOf("row.invalid_json", message, text) };
  }
  const flaw = recordFault(value);
  if (flaw) return { row, line, fault: faultOf("row.not_a_record", `Line ${line} ${flaw}.`, text) };
  return { row, line, record: value as FlatRecord };
}
