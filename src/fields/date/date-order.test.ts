import { expect, test } from "vitest";
import { dateOrderIn, dateOrderOf } from "./date-order.js";

test.each([
  [["3/4/1990", "27/4/1990"], "dmy"],
  [["3/4/90", "4/27/90", ""], "mdy"],
  [["29.02.00"], "dmy"],
  [["27/4/1990", "4/27/1990"], "mixed"],
  [["3/4/1990", "1990-04-27", "27 April 1990", "31/2/1990", "soon"], undefined],
])("%j proves %s", (values, order) => {
  expect(dateOrderOf(values)).toBe(order);
});

test("the month comes first in the United States and few other places", () => {
  expect(["US", "PR", "GB", "DE"].map(dateOrderIn)).toEqual(["mdy", "mdy", "dmy", "dmy"]);
});

test("six digits prove an order too", () => {
  expect(dateOrderOf(["040581", "230974"])).toBe("dmy");
});
