import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readAll, recordsOf } from "../../testing/read-all.js";

const PLAIN = 'id,name,zip,note\n7,Zoë Brandt,01609,"red, blue"\n8,Omar Haddad,55407,\n';
const RECORDS = [
  { id: "7", name: "Zoë Brandt", zip: "01609", note: "red, blue" },
  { id: "8", name: "Omar Haddad", zip: "55407", note: "" },
];
const LINES = RECORDS.map((record) => `${JSON.stringify(record)}\n`).join("");
const faultsOf = ({ rows }) => rows.map(({ line, fault }) => [line, fault?.code]);

async function* byteByByte(bytes) {
  for (const byte of bytes) yield Uint8Array.of(byte);
}

describe("a file as people save it reads like a clean one", () => {
  test.each([
    ["plain", PLAIN],
    ["a byte-order mark and CRLF", `\ufeff${PLAIN.replaceAll("\n", "\r\n")}`],
    ["old Mac line ends", PLAIN.replaceAll("\n", "\r")],
    ["no last line end", PLAIN.trimEnd()],
    ["semicolons", "id;name;zip;note\n7;Zoë Brandt;01609;red, blue\n8;Omar Haddad;55407;\n"],
    ["tabs", "id\tname\tzip\tnote\n7\tZoë Brandt\t01609\tred, blue\n8\tOmar Haddad\t55407\t\n"],
    ["a named separator", "sep=^\nid^name^zip^note\n7^Zoë Brandt^01609^red, blue\n8^Omar Haddad^55407^\n"],
    ["spaces after separators", 'id, name, zip, note\n7, Zoë Brandt, 01609, "red, blue"\n8, Omar Haddad, 55407, \n'],
    ["a title", `Members; spring list\n\n${PLAIN}`],
    ["export details", `Company,Acme,,\nPrinted,2026-04-01,,\n${PLAIN}`],
    ["group names above the header", `Person,Person,Place,Other\n${PLAIN}`],
    ["units below the header", PLAIN.replace("\n", "\n,,(5 digits),\n")],
    ["dashes for units", PLAIN.replace("\n", "\n,,-,\n")],
    ["empty rows", `\n${PLAIN.replace("\n8", "\n,,,\n  \n8")},,,\n`],
    ["a separator after every row", PLAIN.replaceAll("\n", ",\n")],
    ["a separator after data rows only", PLAIN.replaceAll("\n", ",\n").replace("note,", "note")],
    ["the header again", PLAIN.replace("\n8", "\nid,name,zip,note\n8")],
    ["zeros kept by a formula", PLAIN.replace("01609", '="01609"')],
    ["a code fence", `\`\`\`csv\n${PLAIN}\`\`\`\n`],
    ["UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le").swap16()],
    ["gzip", gzipSync(PLAIN)],
    ["NDJSON", LINES],
    ["NDJSON with blank lines and commas", `\n${LINES.replaceAll("\n", ",\r\n\r\n")}`],
    ["NDJSON under comments", `// Members, spring list\r\n\n// ${"long ".repeat(300)}\n${LINES}`],
    ["NDJSON in a code fence", `\`\`\`json\n${LINES}\`\`\`\n`],
    ["a JSON array in a code fence", `\`\`\`json\n// Members [all]\n${JSON.stringify(RECORDS)}\n\`\`\`\n`],
    ["a JSON array", JSON.stringify(RECORDS, null, 2)],
  ])("%s", async (_how, file) => {
    expect(await recordsOf(file)).toEqual(RECORDS);
    expect(await recordsOf(byteByByte(Buffer.from(file)))).toEqual(RECORDS);
  });

  test("a declared charset", async () => {
    const file = Buffer.from("name\nZo\xeb O\x92Hara\n", "latin1");
    expect(await recordsOf(file, { charset: "windows-1252" })).toEqual([{ name: "Zoë O’Hara" }]);
  });
});

describe("the header", () => {
  test.each([
    ["of unknown columns under a title", "Stock\n\nsku,bin\nA1,4\n", [{ sku: "A1", bin: "4" }]],
    ["is not a row whose values are field names", "kind,via\nmobile,email\n", [{ kind: "mobile", via: "email" }]],
    ["of one column, whose values hold commas", "name\nBrandt, Zoë\n", [{ name: "Brandt, Zoë" }]],
    ["of one column under a title", "Newsletter\n\nemail\nz@example.org\n", [{ email: "z@example.org" }]],
    ["leaves a filled column unnamed", ",name\n0,Zoë\n", [{ column_1: "0", name: "Zoë" }]],
  ])("%s", async (_how, file, records) => {
    expect(await recordsOf(file)).toEqual(records);
  });

  test("can be named by its line", async () => {
    expect(await recordsOf("a,b\nc,d\n1,2\n", { headerRow: 2 })).toEqual([{ c: "1", d: "2" }]);
  });

  test("keeps both of a repeated name, and says so", async () => {
    const { rows, notes } = await readAll("phone,phone,phone_2\n1,2,3\n");
    expect(rows[0].record).toEqual({ phone: "1", phone_3: "2", phone_2: "3" });
    expect(notes).toEqual(['The header "phone" is repeated; column 2 is read as "phone_3".']);
  });

  test("may hold __proto__", async () => {
    const [record] = await recordsOf("__proto__,constructor\na,b\n");
    expect(JSON.stringify(record)).toBe('{"__proto__":"a","constructor":"b"}');
  });
});

describe("a broken row costs that row alone", () => {
  test.each([
    ["a quote left open", '2,"Bo,Troy', "row.broken_quote"],
    ["text after a closing quote", '2,"Bo" Li,Troy', "row.broken_quote"],
    ["a cell too many", "2,Li, Bo,", "row.cell_count"],
    ["a cell too few", "2,Troy", "row.cell_count"],
    ["over 64 KB", `2,${"é".repeat(40_000)},Troy`, "row.too_large"],
    ["far over 64 KB", `2,${"x".repeat(400_000)},Troy`, "row.too_large"],
  ])("CSV with %s", async (_how, line, code) => {
    const file = await readAll(`id,name,city\n1,Al,Rome\n${line}\n3,"Cy, Jr",Kent\n4,"Di\nLu",Bath\n5,Ed,York\n`);
    expect(faultsOf(file)).toEqual([
      [2, undefined],
      [3, code],
      [4, undefined],
      [5, undefined],
      [7, undefined],
    ]);
    expect(file.rows[1].fault.text).toBe(line.slice(0, 1000));
    expect(file.rows[3]).toEqual({ row: 4, line: 5, record: { id: "4", name: "Di\nLu", city: "Bath" } });
  });

  test.each([
    ['{"name":oops}', "row.invalid_json"],
    ['{"name":{"given":"Bo"}}', "row.not_a_record"],
    ['{"id":12345678901234567891}', "row.not_a_record"],
    ["42", "row.not_a_record"],
  ])("JSON with %s", async (item, code) => {
    const items = ['{"name":"Al \\"], {"}', item, '{"name":"Cy"}'];
    for (const file of [items.join("\n"), `[${items.join(",\n")}]`]) {
      expect(faultsOf(await readAll(file))).toEqual([
        [1, undefined],
        [2, code],
        [3, undefined],
      ]);
    }
  });

  test("totals are no record, but only at the end", async () => {
    const file = await readAll("name,zip,spent\nTotal,75001,4\nTotal,,4\n");
    expect(faultsOf(file)).toEqual([
      [2, undefined],
      [3, "row.totals"],
    ]);
  });
});

test.each([
  ["nothing", "", {}, /empty/],
  ["another charset", Buffer.from(PLAIN, "latin1"), {}, /not utf-8 text.*charset option/],
  ["UTF-16 with no mark", Buffer.from("id,name\n", "utf16le"), {}, /charset option/],
  ["an unknown charset", PLAIN, { charset: "klingon" }, /"klingon" is not known/],
  ["no header", "Zoë Brandt,zoe@example.org\nAl Ray,al@example.org\n", {}, /no header.*headerRow/],
  ["a broken header", 'id,"name\n1,Al\n', {}, /no row of column names.*Line 1/],
  ["an array cut short", '[{"a":1},{"a":', {}, /cut short/],
  ["an object over many lines", '{\n"records": []\n}', {}, /array of records/],
  ["gzip cut short", gzipSync(PLAIN).subarray(0, 30), {}, /gzip data is damaged/],
  ["a gzip bomb", gzipSync(Buffer.alloc(40e6, "x")), {}, /unpacks to over/],
  ["an .xls file", Buffer.from("d0cf11e0a1b11ae1", "hex"), {}, /old \.xls/],
  ["too many columns", Array.from({ length: 1001 }, (_, at) => `c${at}`).join(), {}, /limit of 1000 columns/],
  ["too many rows", PLAIN, { maxRows: 1 }, /limit of 1 rows/],
  ["too many bytes", PLAIN, { maxBytes: 10 }, /more than the limit/],
])("refuses %s, and names the cause", async (_what, file, options, message) => {
  await expect(readAll(file, options)).rejects.toThrow(message);
});
