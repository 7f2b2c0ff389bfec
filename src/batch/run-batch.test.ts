import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { CSV, peopleCsv } from "../testing/files.js";
import { recordsOf } from "../testing/read-all.js";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { MEDIA_TYPES } from "./formats/media-types.js";

const INES = { name: "Ines Varga", email: "ines.varga@example.org", dob: "1984-06-21" };
const HEADER = "id,name,email,dob";
const INES_ROW = Object.values(INES).join();

describe.each(SET_UPS)("a batch, %s", (setUp) => {
  const service = useService(setUp);
  const send = (collection, query, body, headers = {}) =>
    service.api.send("POST", `${collection}/batch?${query}`, body, { ...CSV, ...headers });
  const lines = (collection, query, body, headers = {}) =>
    service.api.lines("POST", `${collection}/batch?${query}`, body, { ...CSV, ...headers });
  const countsOf = async (collection) => (await service.api.call("GET", collection)).counts;

  test("answers each row as a single check does, and stores nothing", async () => {
    const people = await service.api.collection();
    await service.api.store(people, "1", INES);
    const typed = { ...INES, name: "VARGA, INES" };
    const [line] = await service.api.lines("POST", `${people}/batch`, [typed]);
    expect(line).toEqual({ row: 1, ...(await service.api.check(people, typed)) });
    expect(line.duplicates).toMatchObject([{ recordId: "1", decision: "match" }]);
    expect(await countsOf(people)).toEqual({ records: 1, entities: 1 });
  });

  test("keeps the order of many slices", async () => {
    const results = await lines(await service.api.collection(), "detail=summary", gzipSync(peopleCsv(1300)));
    expect(results.map(({ row, id }) => [row, id])).toEqual(
      Array.from({ length: 1300 }, (_, at) => [at + 1, `p${at + 1}`]),
    );
    expect(Object.keys(results[0])).toEqual(["row", "id", "verdict", "record"]);
  });

  test("a stored id is the same record, not a duplicate", async () => {
    const people = await service.api.collection();
    const { entityId } = await service.api.store(people, "7", INES, { system: "crm" });
    const [line] = await lines(people, "system=crm&idColumn=cust_no", `Cust No,name,email,dob\n7,${INES_ROW}\n`);
    expect(line).toMatchObject({ id: "7", record: INES, duplicates: [], existing: { recordId: "crm:7", entityId } });
  });

  test("imports every readable row, and reports the others", async () => {
    const people = await service.api.collection();
    const file = `${HEADER}\n1,${INES_ROW}\n2,${INES_ROW}\n1,Tom Oduya,,\n3,"Tom\n4,Tom Oduya,not an address,\n1.2E+11,Al Ray,,\n`;
    const results = await lines(people, "mode=import", file);
    expect(results.map(({ verdict, stored, error }) => [verdict, stored?.outcome ?? error.code])).toEqual([
      ["accept", "created"],
      ["accept", "linked"],
      ["reject", "row.repeated_id"],
      ["reject", "row.broken_quote"],
      ["reject", "created"],
      ["reject", "row.invalid_id"],
    ]);
    expect(results[1].duplicates).toMatchObject([{ recordId: "1" }]);
    expect(results[2].error.message).toBe("The id on line 4 is already that of row 1.");
    expect(results[3].error).toMatchObject({ line: 5, text: '3,"Tom' });
    expect(await countsOf(people)).toEqual({ records: 3, entities: 2 });
  });

  test("a fault of the whole file is refused before any row is stored", async () => {
    const people = await service.api.collection();
    const { status, json } = await send(people, "mode=import", Buffer.from(`${peopleCsv(3000)}x,Zoë Ek,,\n`, "latin1"));
    expect([status, json.detail]).toEqual([400, expect.stringContaining("charset option")]);
    expect(await countsOf(people)).toEqual({ records: 0, entities: 0 });
  });

  test.each([
    ["a later row shows the order", "", ["03/04/1990", "25/12/1980"], "1990-04-03", /day was read first/],
    ["the option gives it", "dateOrder=dmy", ["03/04/1990"], "1990-04-03", /day was read first/],
    ["nothing shows it", "", ["03/04/1990"], "1990-03-04", /dateOrder option/],
    ["rows contradict each other", "", ["03/04/1990", "25/12/1980", "12/25/1980"], "1990-03-04", /dateOrder option/],
  ])("dates where %s", async (_when, query, dates, iso, reason) => {
    const { text, headers } = await send(await service.api.collection(), query, `dob\n${dates.join("\n")}\n`);
    const { record, fields } = JSON.parse(text.split("\n")[0]);
    expect(record.dob).toBe(iso);
    expect(JSON.stringify(fields.dob.reasons)).toMatch(reason);
    expect(fields.dob.reasons.at(-1).code).toBe(iso === "1990-03-04" ? "date.order_assumed" : "date.order_of_file");
    expect(/"03\/04\/1990" on line 2/.test(headers.get("file-notes"))).toBe(iso === "1990-03-04");
  });

  test.each(["csv", "xlsx"])("as %s, every column is kept beside its findings", async (format) => {
    const people = await service.api.collection();
    const { entityId } = await service.api.store(people, "1", INES);
    const response = await fetch(`${service.url}${people}/batch`, {
      method: "POST",
      body: "note,ID,name,email,dob\n=2+2,a,INES VARGA,ines.varga@example.org,1984-06-21\nbroken\n",
      headers: { ...CSV, accept: MEDIA_TYPES[format], authorization: `Bearer ${service.api.key}` },
    });
    const [found, broken] = await recordsOf(Buffer.from(await response.arrayBuffer()));
    expect(Object.keys(found).slice(0, 7).join()).toBe(
      "note,ID,name_Source,name_Output,name_Status,name_Reason,name_Confidence",
    );
    expect(found).toMatchObject({ note: "=2+2", ID: "a", name_Source: "INES VARGA", name_Output: "Ines Varga" });
    expect(found).toMatchObject({
      name_Status: "corrected",
      Record_Status: "accept",
      Entity_Id: entityId,
      Match_Record_Id: "1",
    });
    expect(broken).toMatchObject({
      Record_Status: "reject",
      Record_Reason: expect.stringMatching(/Line 3 .* broken$/),
    });
  });

  test("the cleaned values alone can be sent in again", async () => {
    const people = await service.api.collection();
    const once = await send(people, "detail=summary", "id,name,phone\n1,INES VARGA,(617) 555-0142\n", {
      accept: "text/csv",
    });
    expect(once.text).toBe("id,name,phone\n1,Ines Varga,+16175550142\n");
    expect((await send(people, "detail=summary", once.text, { accept: "text/csv" })).text).toBe(once.text);
  });

  test.each([
    ["matched", [1]],
    ["unmatched", [2, 3]],
    ["invalid", [3]],
    ["needs-review", [2]],
  ])("filters to %s rows", async (filter, rows) => {
    const people = await service.api.collection();
    await service.api.store(people, "1", INES);
    const file = `name,email,dob\n${INES_ROW}\nTom Oduya,,1884-02-20\nAl Ray,al@,\n`;
    expect((await lines(people, `filter=${filter}`, file)).map(({ row }) => row)).toEqual(rows);
  });

  test.each(["check", "import"])("a %s with an idempotency key happens once", async (mode) => {
    const people = await service.api.collection();
    const post = (body) => send(people, `mode=${mode}`, body, { "idempotency-key": "night-1" });
    const file = `name,email,dob\n${INES_ROW}\n${INES_ROW}\n`;
    const [first, concurrent] = await Promise.all([post(file), post(file)]);
    await service.api.store(people, "later", INES);
    expect(first.text.trim().split("\n")).toHaveLength(2);
    expect([concurrent.text, (await post(file)).text]).toEqual([first.text, first.text]);
    expect((await countsOf(people)).records).toBe(mode === "import" ? 3 : 1);
    expect((await post(`${file}Al Ray,,\n`)).status).toBe(409);
  });

  test("an agent sees no whole tax id from the master", async () => {
    const people = await service.api.collection();
    await service.api.store(people, "1", { ...INES, taxId: "536-22-8147" });
    const [line] = await (await service.api.as("agent")).lines("POST", `${people}/batch`, [INES]);
    expect(line.duplicates[0].record.taxId).toBe("***-**-8147");
  });

  test.each([
    ["an id column that is not there", "idColumn=ref", {}, 400, /idColumn names "ref".*id, name/],
    ["a misspelt option", "dateorder=dmy", {}, 400, /dateorder/],
    ["a form upload", "", { "content-type": "multipart/form-data; boundary=x" }, 415, /file itself/],
    ["a format that is not written", "", { accept: "application/pdf" }, 406, /text\/csv/],
  ])("refuses %s", async (_what, query, headers, status, detail) => {
    const { json } = await send("/v1/collections/contacts", query, `${HEADER}\n1,${INES_ROW}\n`, headers);
    expect(json).toMatchObject({ status, detail: expect.stringMatching(detail) });
  });
});
