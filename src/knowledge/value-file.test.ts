import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { readValues, writeValues } from "./value-file.js";

const PORTS = [
  { value: "Cork", synonyms: ["ORK", "Corcaigh"] },
  { value: "Hull, Kingston upon", synonyms: [] },
  { value: "=Brest", synonyms: ["007"] },
];

test.each(["csv", "xlsx"])("values survive a round trip through %s", async (format) => {
  const file = await buffer(writeValues(format, [...PORTS, { value: "Nowhere", type: "invalid" }]));
  expect(await readValues(file, "port")).toEqual(PORTS);
});

test.each([
  ["no header", "Cork,ORK\nHull\n", {}],
  ["the domain's name as a header, with semicolons", "\ufeffPort;Also\r\nCork;ORK\r\n;\r\nHull;\r\n", {}],
  ["a header that is announced", "Harbour,Code\nCork,ORK\nHull,\n", { header: true }],
])("reads a file with %s", async (_why, text, options) => {
  expect(await readValues(Buffer.from(text), "port", options)).toEqual([
    { value: "Cork", synonyms: ["ORK"] },
    { value: "Hull", synonyms: [] },
  ]);
});

test.each([
  ["Cork,ORK\n,HUL\n", /Line 2 has synonyms but no leading value/],
  ["Leading value\n", /holds no values/],
])("refuses %j", async (text, message) => {
  await expect(readValues(Buffer.from(text), "port")).rejects.toThrow(message);
});

test("a spelling under two leading values refuses the file", async () => {
  const file = [Buffer.from("Austria,AT\nAustralia,AU\nAustria,au\n")];
  await expect(readValues(file, "country")).rejects.toThrow('Lines 2 and 3 give "au" different leading values.');
});
