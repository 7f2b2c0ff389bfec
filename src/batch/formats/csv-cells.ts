import Papa from "papaparse";
import { unguardFormula } from "./formula-guard.js";
import { type CellRow, knownColumnsIn } from "./header.js";
import { peek } from "./peek.js";
import { faultOf, isOversized, MAX_ROW_BYTES, oversizedFault } from "./row.js";
import { isCodeFence } from "./text.js";

const DELIMITERS = [",", ";", "\t", "|"];
/** The unit separator, which no text holds. */
const NO_DELIMITER = "\x1f";
const SAMPLED_LINES = 50;
/** Excel's own way to name the separator, as a file's first line. */
const SEPARATOR_LINE = /^"?sep=(.)"?\s*$/i;
/** How far a quote is followed over line ends before it counts as never closed. */
const MAX_QUOTED_CHARACTERS = 16 * MAX_ROW_BYTES;

type Dialect = { delimiter?: string; isKnownColumn: (name: string) => boolean };

/** The cells of each row of CSV text. A row with a broken quote is a fault, and reading goes on at the next line. */
export async function* csvCells(lines: AsyncIterable<string[]>, dialect: Dialect): AsyncGenerator<CellRow[]> {
  const { head, all } = await peek(lines, (slices) => slices.flat().length >= SAMPLED_LINES);
  const sample = head.flat().slice(0, SAMPLED_LINES);
  const named = SEPARATOR_LINE.exec(sample[0] ?? "")?.[1];
  const splitter = new RowSplitter(dialect.delimiter ?? named ?? likeliestDelimiter(sample, dialect));
  for await (const slice of all) yield splitter.push(slice);
  yield splitter.end();
}

/** The separator that reveals the most known column names, or else gives the most lines the same number of cells. */
function likeliestDelimiter(sample: string[], { isKnownColumn }: Dialect): string {
  const scored = DELIMITERS.map((delimiter) => {
    const splitter = new RowSplitter(delimiter);
    const rows = [...splitter.push(sample), ...splitter.end()];
    const known = Math.max(0, ...rows.map((row) => knownColumnsIn(row, { isKnownColumn })));
    const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
    const alike = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    return { delimiter, known, alike, width: widths[0] ?? 0 };
  });
  scored.sort((a, b) => b.known - a.known || b.alike - a.alike || b.width - a.width);
  const [best] = scored;
  // In a file of one column, nothing splits the header, and commas in the values separate nothing.
  const [first = ""] = sample.filter((line) => line.trim() !== "");
  const isOneColumn = best?.known === 1 && isKnownColumn(first.trim()) && !first.includes(best.delimiter);
  return isOneColumn ? NO_DELIMITER : (best?.delimiter ?? ",");
}

class RowSplitter {
  private readonly parser: Papa.Parser;
  private readonly paddedQuote: string;
  private rows: CellRow[] = [];
  private nextLine = 1;
  /** The lines of a row whose quote is still open. */
  private held: string[] = [];
  private heldCharacters = 0;

  constructor(private readonly delimiter: string) {
    this.parser = new Papa.Parser({ delimiter, newline: "\n" });
    this.paddedQuote = `${delimiter} `;
  }

  push(lines: string[]): CellRow[] {
    for (const line of lines) this.take(line);
    return this.rows.splice(0);
  }

  end(): CellRow[] {
    while (this.held.length > 0) this.giveUpHeld();
    return this.rows.splice(0);
  }

  private take(line: string): void {
    if (this.held.length === 0) {
      this.startRow(line);
      return;
    }
    this.held.push(line);
    this.heldCharacters += line.length + 1;
    if (hasOddQuotes(line)) this.closeHeld();
    else if (this.heldCharacters > MAX_QUOTED_CHARACTERS) this.giveUpHeld();
  }

  private startRow(line: string): void {
    const isMarkup = isCodeFence(line) || (this.nextLine === 1 && SEPARATOR_LINE.test(line));
    const cells = isMarkup ? [] : this.split(line);
    if (cells === undefined && hasOddQuotes(line)) {
      this.held = [line];
      this.heldCharacters = line.length;
    } else {
      this.emit(line, cells);
    }
  }

  private closeHeld(): void {
    const text = this.held.join("\n");
    const cells = this.split(text);
    if (cells) this.emit(text, cells, this.held.splice(0).length);
    else this.giveUpHeld();
  }

  private giveUpHeld(): void {
    const [first = "", ...others] = this.held.splice(0);
    this.emit(first, undefined);
    for (const line of others) this.take(line);
  }

  private emit(text: string, quoted: string[] | undefined, lineCount = 1): void {
    const line = this.nextLine;
    this.nextLine += lineCount;
    // Many programs write tab-separated files with no quoting, so there a stray quote is just a character.
    const cells = quoted ?? (this.delimiter === "\t" ? text.split("\t") : undefined);
    if (isOversized(text)) {
      this.rows.push({ line, cells: [], fault: oversizedFault(line, text) });
    } else if (cells) {
      this.rows.push({ line, text, cells: cells.map((cell) => unguardFormula(cell.trim())) });
    } else {
      const message = `Line ${line} has a quote that is not closed, or text after a closing quote.`;
      this.rows.push({ line, cells: [], fault: faultOf("row.broken_quote", message, text) });
    }
  }

  /** Undefined if the quotes do not pair up. */
  private split(text: string): string[] | undefined {
    const tight = text.includes(this.paddedQuote) ? this.withoutSpaceBeforeQuotes(text) : text;
    const { data, errors }: Papa.ParseResult<string[]> = this.parser.parse(`${tight}\n`, 0, false);
    const hasStrayLineEnd = data.length > 2;
    return errors.length > 0 || hasStrayLineEnd ? undefined : data[0];
  }

  /** People type `a, "b, c"`, but the parser sees a quote only right after the separator. */
  private withoutSpaceBeforeQuotes(text: string): string {
    return text.replace(/(?<! )( *)("[^"]*")/g, (whole, _spaces, quoted, at) =>
      text[at - 1] === this.delimiter ? quoted : whole,
    );
  }
}

function hasOddQuotes(line: string): boolean {
  let isOdd = false;
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) isOdd = !isOdd;
  return isOdd;
}
