import { type FileSource, isStandardColumn, type ReadOptions, readRows } from "./formats/read-rows.js";
import { Spool } from "./formats/spool.js";
import { ndjsonLine } from "./formats/write-table.js";
import type { Slice } from "./slice.js";
import { type FileFacts, isIdColumn, Survey, type SurveyOptions } from "./survey.js";

const SLICE_ROWS = 500;
const SLICE_CHARACTERS = 256 * 1024;

export type StageOptions = Omit<ReadOptions, "isKnownColumn"> & SurveyOptions & { sliceRows?: number };

/**
 * A file that has been read to its end and parked on disk in slices. So whatever is wrong with the whole file is known
 * before any row is answered or stored, and a client that reads nothing until its upload ends is not kept waiting.
 */
export class StagedFile {
  private constructor(
    readonly facts: FileFacts,
    private readonly spool: Spool,
    private readonly places: { firstRow: number; start: number; end: number }[],
  ) {}

  static async of(source: FileSource, options: StageOptions): Promise<StagedFile> {
    const { sliceRows = SLICE_ROWS } = options;
    const spool = await Spool.create();
    const places: StagedFile["places"] = [];
    let texts: string[] = [];
    let characters = 0;
    let firstRow = 1;
    async function park() {
      const start = spool.size;
      await spool.append(Buffer.from(texts.join("")));
      places.push({ firstRow, start, end: spool.size });
      [firstRow, texts, characters] = [firstRow + texts.length, [], 0];
    }

    try {
      const file = await readRows(source, { ...options, isKnownColumn: (name) => isKnownColumn(name, options) });
      const survey = new Survey(options);
      for await (const rows of file.rows) {
        survey.expect(file.columns);
        for (const row of rows) {
          const text = ndjsonLine(survey.admit(row));
          characters += text.length;
          if (texts.push(text) === sliceRows || characters > SLICE_CHARACTERS) await park();
        }
      }
      if (texts.length > 0) await park();
      survey.expect(file.columns);
      return new StagedFile(survey.finish(file.notes), spool, places);
    } catch (error) {
      await spool.close();
      throw error;
    }
  }

  async *slices(): AsyncGenerator<Slice> {
    for (const { firstRow, start, end } of this.places) yield { firstRow, bytes: await this.spool.read(start, end) };
  }

  close(): Promise<void> {
    return this.spool.close();
  }
}

function isKnownColumn(name: string, options: StageOptions): boolean {
  if (isStandardColumn(name) || isIdColumn(name, options)) return true;
  const { field, domain } = options.bindingOf(name);
  return field !== undefined || domain !== undefined;
}
