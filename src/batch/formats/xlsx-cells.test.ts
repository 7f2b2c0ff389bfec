import { buffer } from "node:stream/consumers";
import ExcelJS from "exceljs";
import { expect, test } from "vitest";
import yazl from "yazl";
import { readAll, recordsOf } from "../../testing/read-all.js";

async function workbookOf(sheets, adjust = (_workbook) => {}) {
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) workbook.addWorksheet(name).addRows(rows);
  adjust(workbook);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

function zipOf(name, bytes) {
  const zip = new yazl.ZipFile();
  zip.addBuffer(bytes, name);
  zip.end();
  return buffer(zip.outputStream);
}

test.each([
  ["text with its zero", "01609", undefined, "01609"],
  ["text that looks like markup", "R&amp;D <b>", undefined, "R&amp;D <b>"],
  ["a number shown with its zero", 1609, "00000", "01609"],
  ["a long number", 16175550142, undefined, "16175550142"],
  ["a sum without binary noise", 0.1 + 0.2, '0.00 "days"', "0.3"],
  ["a date", new Date("1971-02-03"), undefined, "1971-02-03"],
  ["a date in a format of its own", new Date("1971-02-03"), "[$-407]d. mmmm yyyy", "1971-02-03"],
  ["a date and time", new Date("2026-02-03T04:05:06Z"), "m/d/yy h:mm", "2026-02-03 04:05:06"],
  ["a time", 0.75, "h:mm", "18:00:00"],
  [
    "formatted text",
    { richText: [{ text: "Zoë " }, { text: "Brandt", font: { bold: true } }] },
    undefined,
    "Zoë Brandt",
  ],
  ["a link", { text: "z@example.org", hyperlink: "mailto:z@example.org" }, undefined, "z@example.org"],
  ["a formula's result", { formula: 'UPPER("a")', result: "A" }, undefined, "A"],
  ["a truth value", true, undefined, "TRUE"],
])("reads %s", async (_what, value, format, text) => {
  const file = await workbookOf(
    {
      Data: [
        ["name", "value"],
        ["Al", value],
      ],
    },
    (workbook) => {
      if (format) workbook.worksheets[0].getCell("B2").numFmt = format;
    },
  );
  expect(await recordsOf(file)).toEqual([{ name: "Al", value: text }]);
});

test("reads dates counted from 1904", async () => {
  const file = await workbookOf({ Data: [["dob"], [new Date("1971-02-03")]] }, (workbook) => {
    workbook.properties.date1904 = true;
  });
  expect(await recordsOf(file)).toEqual([{ dob: "1971-02-03" }]);
});

test("finds the table behind a sheet of notes, below a title and right of a margin", async () => {
  const people = [["Members"], [], [null, "name", "city"], [null, "Al", "Troy"], [], [null, "Bo"]];
  const file = await workbookOf({ Notes: [["Read me"], ["first"]], People: people });
  const { rows, notes } = await readAll(file);
  expect(rows).toEqual([
    { row: 1, line: 4, record: { name: "Al", city: "Troy" } },
    { row: 2, line: 6, record: { name: "Bo", city: "" } },
  ]);
  expect(notes[0]).toMatch(/only "People" was read/);
  expect(await recordsOf(file, { sheet: "notes" })).toEqual([{ "Read me": "first" }]);
  await expect(readAll(file, { sheet: "Staff" })).rejects.toThrow(/no sheet "Staff", only "Notes", "People"/);
});

test("keeps letters whole across the chunks of a long sheet", async () => {
  const names = Array.from({ length: 6000 }, (_, at) => `田中花子${at}`);
  const file = await workbookOf({ Data: [["name"], ...names.map((name) => [name])] });
  expect((await recordsOf(file)).map(({ name }) => name)).toEqual(names);
});

test("refuses what is no workbook, is cut short or is a bomb", async () => {
  const whole = await workbookOf({ Data: [["name"], ["Al"]] });
  await expect(readAll(whole.subarray(0, 500))).rejects.toThrow(/not a readable xlsx/);
  await expect(readAll(await zipOf("people.csv", Buffer.from("name")))).rejects.toThrow(
    /zip archive of something else/,
  );
  await expect(readAll(await zipOf("xl/workbook.xml", Buffer.alloc(40e6)))).rejects.toThrow(/unpacks to over/);
});
