import { buffer, text } from "node:stream/consumers";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { recordsOf } from "../../testing/read-all.js";
import { writeTable } from "./write-table.js";

test.each([
  ["=1+1", "'=1+1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["-2+3", "'-2+3"],
  ["+1 617-555-0142", "'+1 617-555-0142"],
  ["+16175550142", "+16175550142"],
  ["-12.5", "-12.5"],
  ["a;=1+1", '"a;=1+1"'],
  ['say "hi", Al', '"say ""hi"", Al"'],
])("CSV holds %s as text", async (cell, written) => {
  expect(await text(writeTable("csv", ["=note"], [[[cell]]]))).toBe(`'=note\n${written}\n`);
});

test.each(["csv", "xlsx", "ndjson"])("any text survives a round trip through %s", async (format) => {
  const piece = fc.constantFrom(..."ab1 ,;'\"=+-@<&\n\t\u0001é😀", "_x0041_", "+1 617");
  const cell = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("").trim());
  const notes = fc.sample(cell, { seed: 1, numRuns: 3000 });
  const records = notes.map((note, at) => ({ id: String(at), name: note, note: notes.at(-at) }));
  const file = await buffer(writeTable(format, ["id", "name", "note"], [records.map(Object.values)]));
  expect(await recordsOf(file)).toEqual(records);
});

test("another library reads the workbook, with text as text and numbers as numbers", async () => {
  const cells = ["=1+1", "01609", 0.5, true];
  const workbook = new ExcelJS.Workbook();
  await workbook.xlsx.load(await buffer(writeTable("xlsx", ["a", "b", "c", "d"], [[cells]])));
  expect(workbook.worksheets[0].getRow(2).values.slice(1)).toEqual(cells);
});

test("a workbook past Excel's rows is refused", async () => {
  await expect(buffer(writeTable("xlsx", ["a"], [Array(1_048_576).fill([])]))).rejects.toThrow(
    /at most 1,048,575 rows/,
  );
});
