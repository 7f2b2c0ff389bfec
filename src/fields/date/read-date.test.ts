import { expect, test } from "vitest";
import { readDate } from "./read-date.js";

test.each([
  ["3/4/2031", "dmy", { year: 2031, month: 4, day: 3 }],
  ["3/4/31", "mdy", { year: 2031, month: 3, day: 4 }],
  ["3/4/58", "mdy", { year: 1958, month: 3, day: 4 }],
  ["30/4/2020", "mdy", { year: 2020, month: 4, day: 30 }],
  ["45000", "mdy", { year: 2023, month: 3, day: 15 }],
  ["31/4/2020", "dmy", undefined],
  ["1900-02-29", "dmy", undefined],
  ["April 2020", "dmy", undefined],
])("%s, %s, is %j", (text, order, day) => {
  expect(readDate(text, order, new Date("2026-06-15"))).toEqual(day);
});
