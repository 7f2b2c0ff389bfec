import { Readable } from "node:stream";
import { promisify } from "node:util";
import { SaxesParser } from "saxes";
import yauzl from "yauzl";
import { Problem } from "../../problem.js";
import { refuseIfTooLarge } from "./bytes.js";
import type { Spool } from "./spool.js";
import { decode } from "./text.js";

const MAX_PARTS = 10_000;

/** Element names come without their namespace prefix, which differs from one writing program to the next. */
export type XmlHandlers = {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
};

export function notAWorkbook(cause: string): Problem {
  return new Problem("unreadable-file", `The file is not a readable xlsx workbook: ${cause}`);
}

/** The XML parts of an xlsx file, read in any order and never whole. */
export class XlsxArchive {
  private constructor(
    private readonly zip: yauzl.ZipFile,
    private readonly parts: Map<string, yauzl.Entry>,
  ) {}

  static async open(spool: Spool, maxBytes: number): Promise<XlsxArchive> {
    const parts = new Map<string, yauzl.Entry>();
    const zip = await new Promise<yauzl.ZipFile>((resolve, reject) => {
      const fail = (error: Error) => reject(notAWorkbook(error.message));
      yauzl.fromRandomAccessReader(new SpoolReader(spool), spool.size, { autoClose: false }, (error, opened) => {
        if (error) return fail(error);
        if (opened.entryCount > MAX_PARTS) fail(new Error("it has too many parts."));
        opened.on("entry", (entry: yauzl.Entry) => parts.set(entry.fileName.toLowerCase(), entry));
        opened.on("error", fail).on("end", () => resolve(opened));
      });
    });
    // The library stops at a part that outgrows its stated size, so these sizes can be trusted.
    const size = [...parts.values()].reduce((sum, part) => sum + part.uncompressedSize, 0);
    refuseIfTooLarge(size, maxBytes, spool.size);
    return new XlsxArchive(zip, parts);
  }

  /** Runs the handlers over a part, and pauses after each chunk. A missing part is empty. */
  async *scan(path: string, { open, text, close }: XmlHandlers): AsyncGenerator<void> {
    const part = this.parts.get(path.toLowerCase());
    if (!part) return;
    const parser = new SaxesParser({ position: false, xmlns: false });
    if (open) parser.on("opentag", (tag) => open(localName(tag.name), tag.attributes));
    if (close) parser.on("closetag", (tag) => close(localName(tag.name)));
    if (text) for (const event of ["text", "cdata"] as const) parser.on(event, text);
    try {
      const bytes = await promisify<yauzl.Entry, Readable>(this.zip.openReadStream.bind(this.zip))(part);
      for await (const xml of decode(bytes)) {
        parser.write(xml);
        yield;
      }
      parser.close();
    } catch (error) {
      throw notAWorkbook(`${path} is damaged (${(error as Error).message}).`);
    }
  }

  async read(path: string, handlers: XmlHandlers): Promise<void> {
    for await (const _pause of this.scan(path, handlers));
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

class SpoolReader extends yauzl.RandomAccessReader {
  constructor(private readonly spool: Spool) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.spool.chunks(start, Math.min(end, this.spool.size)), { objectMode: false });
  }
}
