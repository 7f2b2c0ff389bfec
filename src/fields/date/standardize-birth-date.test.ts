import fc from "fast-check";
import { expect, test } from "vitest";
import { standardizeBirthDate } from "./standardize-birth-date.js";

const TODAY = new Date("2026-06-15T06:00:00Z");
const read = (text, order = "mdy") => standardizeBirthDate(text, order, TODAY);
const codes = ({ outcome }) => outcome.reasons.map(({ code }) => code);

test.each([
  "1974-09-23",
  "1974/9/23",
  "19740923",
  "092374",
  "230974",
  "740923",
  "09231974",
  "9/23/1974",
  "9-23-74",
  "23.09.1974",
  "74-09-23",
  "23 Sep 1974",
  "23-SEP-74",
  "23sep1974",
  "Sept. 23rd, 1974",
  "Monday, the 23rd of September '74",
  "1974 September 23",
  "23 de septiembre de 1974",
  "1974年9月23日",
  "１９７４－０９－２３",
  "\u200e9/23/1974\u200e",
  "1974-09-23Z",
  "1974-09-23-05:00",
  "27295",
  "27295.75",
  "1974-09-23T23:30:00-08:00",
  "1974-09-23T00:00:00.000Z",
  "1974-09-23 00:00:00+01",
  "9/23/1974 12:00:00 AM",
  "Mon Sep 23 1974 00:00:00 GMT+0200 (Central European Summer Time)",
  "Mon Sep 23 00:00:00 CET 1974",
])("reads %s", (text) => {
  expect(read(text)).toMatchObject({ parsed: { iso: "1974-09-23" }, evidence: "1974-09-23" });
});

test.each([
  ["4/5/1981", "mdy", "1981-04-05", ["date.formatted", "date.order_assumed"]],
  ["4/5/1981", "dmy", "1981-05-04", ["date.formatted", "date.order_assumed"]],
  ["5/5/1981", "dmy", "1981-05-05", ["date.formatted"]],
  ["19/5/1981", "mdy", "1981-05-19", ["date.formatted", "date.order_swapped"]],
  ["6/15/26", "mdy", "2026-06-15", ["date.formatted", "date.century_added"]],
  ["6/16/26", "mdy", "1926-06-16", ["date.formatted", "date.century_added"]],
  ["2/29/00", "mdy", "2000-02-29", ["date.formatted", "date.century_added"]],
  ["1er février 1990", "mdy", "1990-02-01", ["date.formatted"]],
  ["1970-01-01", "mdy", "1970-01-01", []],
  ["1981", "mdy", "1981", ["date.partial"]],
  ["May 1981", "mdy", "1981-05", ["date.formatted", "date.partial"]],
  ["1981-05-00", "mdy", "1981-05", ["date.formatted", "date.partial"]],
])("%s, %s, is %s", (text, order, output, reasons) => {
  const result = read(text, order);
  expect([result.outcome.output, codes(result)]).toEqual([output, reasons]);
});

test.each([
  ["1983-02-29", "date.impossible", "1983-02-29"],
  ["19831442", "date.impossible", "1983-14-42"],
  ["2031-03-09", "date.future", "2031-03-09"],
  ["1/1/1900", "value.placeholder", undefined],
  ["12/31/9999", "value.placeholder", undefined],
  ["last spring", "date.unreadable", undefined],
  ["3 jui 1980", "date.unreadable", undefined],
  ["1281974", "date.unreadable", undefined],
  ["-0384-01-01", "date.unreadable", undefined],
])("keeps %s as typed: %s", (text, code, evidence) => {
  const result = read(text);
  expect([result.outcome.status, result.outcome.output, codes(result)]).toEqual(["invalid", text, [code]]);
  expect([result.parsed, result.evidence]).toEqual([undefined, evidence]);
});

test("a date from centuries ago is evidence, and is questioned", () => {
  expect(read("1712-06-28")).toMatchObject({
    outcome: { status: "suggested" },
    evidence: "1712-06-28",
    question: { id: "birthDate.year" },
  });
});

test("a child born today across the date line is not from the future", () => {
  expect(standardizeBirthDate("2026-06-16", "dmy", new Date("2026-06-15T20:00:00Z")).outcome.status).toBe("correct");
});

test("any living person's birthday survives each usual spelling", () => {
  const birthdays = fc.date({ min: new Date("1930-01-01"), max: TODAY, noInvalidDate: true });
  const property = fc.property(birthdays, (date) => {
    const iso = date.toISOString().slice(0, 10);
    const [year, month, day] = iso.split("-");
    const spelled = date.toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
    const texts = [spelled, year + month + day, day + month + year, `${day}/${month}/${year.slice(2)}`];
    for (const text of texts) expect(read(text, "dmy").outcome.output).toBe(iso);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["Sep-74", "1974-09"],
  ["00/00/1974", "1974"],
])("reads %s as far as it goes", (text, iso) => {
  expect(read(text).parsed).toEqual({ iso });
});
