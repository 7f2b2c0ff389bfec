import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { townAsCsv } from "../demo/town.js";
import { runCommand, scratchFolder } from "../testing/command.js";

const CUSTOMERS = `id,name,phone,email,note
1,ROBERT QUILLAN,(740) 555-0142,rq@example.org,=1+1
2,Mei Tanaka,740 555 0177,mei-at-home,
3,Bob Quillan,740.555.0142,rq@example.org,"two
lines"
`;

/** Runs commands in a folder of these files, which is also their temporary folder. */
function withFiles(files = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const run = (line, input = "") => runCommand(line.split(" "), { cwd: folder, env: { TMPDIR: folder }, input });
  return { folder, run };
}

const rowsOf = ({ stdout }) => Papa.parse(stdout, { header: true, skipEmptyLines: true }).data;

test("clean writes every row with its columns, and leaves nothing behind", async () => {
  const { folder, run } = withFiles({ "in.csv": CUSTOMERS });
  const done = await run("clean in.csv");
  expect(rowsOf(done)[0]).toEqual({
    id: "1",
    name: "Robert Quillan",
    phone: "+17405550142",
    email: "rq@example.org",
    note: "'=1+1",
  });
  expect(done).toMatchObject({ code: 0, stderr: "3 rows: 2 accept, 1 reject. --detail full says why.\n" });
  expect(readdirSync(folder)).toEqual(["in.csv"]);
});

test("clean filters standard input, and --strict minds a rejected row", async () => {
  const { stdout, code } = await withFiles().run("clean --json --filter invalid --strict", gzipSync(CUSTOMERS));
  expect([JSON.parse(stdout).id, code]).toEqual(["2", 3]);
});

test("a stray first line of an NDJSON file costs that line alone", async () => {
  const rows = rowsOf(await withFiles({ "in.jsonl": 'From the CRM\n{"name": "MEI TANAKA"}\n' }).run("clean in.jsonl"));
  expect(rows).toMatchObject([{ Record_Error: expect.stringContaining("From the CRM") }, { name: "Mei Tanaka" }]);
});

test("a workbook that clean wrote reads back the same", async () => {
  const { run } = withFiles({ "in.csv": CUSTOMERS });
  await run("clean in.csv -o out.xlsx");
  expect((await run("clean out.xlsx")).stdout).toBe((await run("clean in.csv")).stdout);
});

test("clean takes a mapping, a knowledge base and a country", async () => {
  const kb = { extends: "contacts", domains: { office: { values: [{ value: "Leeds", synonyms: ["LDS"] }] } } };
  const { run } = withFiles({ "kb.json": `\ufeff${JSON.stringify(kb)}` });
  const done = await run("clean --kb kb.json --map pc=postalCode --country gb", "pc,office\nls11ur,LDS\n");
  expect(done.stdout).toBe("pc,office\nLS1 1UR,Leeds\n");
});

test("a date domain takes the order that its column shows, or else names the option that settles it", async () => {
  const { run } = withFiles({ "kb.json": JSON.stringify({ domains: { joined: { type: "date" } } }) });
  const [row] = rowsOf(await run("clean --kb kb.json --detail full", "joined\n03/04/2020\n"));
  expect(row.joined_Reason).toContain("The dateOrder option");
  expect((await run("clean --kb kb.json", "joined\n03/04/2020\n25/12/2020\n")).stdout).toBe(
    "joined\n2020-04-03\n2020-12-25\n",
  );
});

test("date columns in opposite orders are refused by name, rather than one being misread", async () => {
  const { run } = withFiles({ "kb.json": JSON.stringify({ domains: { joined: { type: "date" } } }) });
  const { stdout, stderr } = await run(
    "clean --kb kb.json",
    "dob,joined\n25/12/1980,12/25/2020\n03/04/1990,01/20/2021\n",
  );
  expect([stdout, stderr]).toEqual(["", expect.stringContaining('"dob" is dmy, "joined" is mdy')]);
});

test("dedupe adds entity ids to the rows as they came, and keeps a broken one", async () => {
  const rows = rowsOf(await withFiles().run("dedupe", `${CUSTOMERS}4,a,b,c,d,e,f\n2,Mei Tanaka,7405550177,,\n`));
  expect(rows.map(({ entityId }) => entityId)).toEqual(["E1", "E2", "E1", "", "E2"]);
  expect(rows[2]).toMatchObject({ id: "3", name: "Bob Quillan", note: "two\nlines" });
  expect(rows[3].Record_Error).toContain("4,a,b,c,d,e,f");
});

test("dedupe of a file large enough for threads keeps the order, and an input column called entityId", async () => {
  const lines = Array.from({ length: 10_000 }, (_, i) => `${i},p${i % 5000}@example.org,740-555-${1000 + (i % 5000)}`);
  const rows = rowsOf(await withFiles().run("dedupe", ["entityId,email,phone", ...lines].join("\n")));
  expect(rows.map((row) => `${row.entityId} ${row.entityId_2}`)).toEqual(
    lines.map((_, i) => `${i} E${(i % 5000) + 1}`),
  );
});

test("link joins files whose columns differ, and --distinct joins no rows of one file", async () => {
  const { run } = withFiles({
    "a.csv": CUSTOMERS,
    "b.json": '[{"id": 1, "Full Name": "M. Tanaka", "tel": "7405550177"}]',
  });
  const rows = rowsOf(await run("link a.csv b.json --distinct"));
  const found = rows.map(({ sourceFile, id, entityId }) => `${sourceFile} ${id} ${entityId}`);
  expect(found).toEqual(["a.csv 1 E1", "a.csv 2 E2", "a.csv 3 E3", "b.json 1 E2"]);
  expect(rows[3]).toMatchObject({ name: "", "Full Name": "M. Tanaka" });
});

test("profile describes each column", async () => {
  const rows = rowsOf(await withFiles().run("profile", CUSTOMERS));
  expect(rows.find(({ column }) => column === "email")).toMatchObject({ filled: "3", distinct: "2", invalid: "1" });
});

test("check asks, exits by the verdict, and takes an answer", async () => {
  const { run } = withFiles({ "town.csv": townAsCsv() });
  const record = JSON.stringify({ address: "100 Main St", zip: "43023" });
  const asked = await run("check --reference town.csv", record);
  expect(asked).toMatchObject({ code: 3, stdout: expect.stringContaining("--answer address.street=100-n-main-st") });
  const answered = await run("check --reference town.csv --json --answer address.street=100-n-main-st", record);
  expect([answered.code, JSON.parse(answered.stdout).record.address]).toEqual([0, "100 N MAIN ST"]);
});

test.each([
  ["clean absent.csv", 1, "Cannot use absent.csv: there is no such file"],
  ["clean latin.csv -o kept.csv", 1, "with the --charset option"],
  ["clean kept.csv -o nowhere/out.csv", 1, "Cannot use nowhere"],
  ["clean --country England", 2, "--country must be an ISO 3166-1 alpha-2 code"],
  ["clean --map a=zip", 2, 'Did you mean "postalCode"?'],
  ["check name", 2, "It must be NAME=VALUE"],
  ["dedup", 2, "Did you mean dedupe?"],
])("%s exits with %i, and changes no file", async (line, code, cause) => {
  const { folder, run } = withFiles({ "latin.csv": Buffer.from("name\nJosé Roca\n", "latin1"), "kept.csv": CUSTOMERS });
  expect(await run(line)).toEqual({ code, stdout: "", stderr: expect.stringContaining(cause) });
  expect(readFileSync(join(folder, "kept.csv"), "utf8")).toBe(CUSTOMERS);
});
