import { expect, test } from "vitest";
import { compileKnowledge } from "./compile.js";
import { parseDocument, resolveDocument } from "./validate.js";

const sku = (definition) => ({ domains: { sku: definition } });

test.each([
  [sku({ colsed: true }), /^domains\.sku: .*"colsed"/],
  [sku({ values: [{ value: " " }] }), /^domains\.sku\.values\.0\.value: /],
  [
    sku({ rules: [{ name: "r", any: [{ not: { matches: "[" } }] }] }),
    /^domains\.sku\.rules\.0\.any\.0\.not\.matches: /,
  ],
  [sku({ rules: [{ name: "r", matches: "(a)\\1" }] }), /^domains\.sku\.rules\.0\.matches: /],
  [sku({ rules: [{ name: "r" }] }), /^domains\.sku\.rules\.0: It tests nothing/],
  [sku({ values: [{ value: "A" }, { value: "B", synonyms: ["a"] }] }), /values\.1: "a" is already listed under "A"/],
  [
    sku({
      values: [
        { value: "A", correctTo: "B" },
        { value: "B", correctTo: "A" },
      ],
    }),
    /values\.0\.correctTo: /,
  ],
  [sku({ type: "integer", values: [{ value: "many" }] }), /"many" is not a valid integer/],
  [sku({ type: "date", dateOrder: "mdy", dateFormat: "dd/mm/yyyy" }), /^domains\.sku\.dateOrder: /],
  [{ domains: { partNo: {}, part_no: {} } }, /^domains\.part_no: .* twice/],
  [JSON.parse('{"domains":{"sku":{"terms":{"__proto__":"x"}}}}'), /^domains\.sku\.terms\.__proto__: /],
  [{ composites: { a: { domains: ["a", "b"] } } }, /^composites\.a\.domains\.0: /],
  [{ rules: [{ name: "r", if: { cuntry: { equals: "US" } }, set: { a: "1" } }] }, /^rules\.0\.if\.cuntry: /],
])("refuses %j with the path of the fault", (json, message) => {
  expect(() => resolveDocument(parseDocument(json))).toThrow(message);
});

test("a child adds to its parent's domain, and holds where they disagree", () => {
  const parent = sku({
    casing: "upper",
    values: [{ value: "A1", synonyms: ["first"] }],
    rules: [{ name: "short", maxLength: 2 }],
  });
  const child = sku({ values: [{ value: "B22", synonyms: ["second"] }], rules: [{ name: "short", maxLength: 3 }] });
  const domain = compileKnowledge({ name: "child", version: 1, document: resolveDocument(child, parent) }).domain(
    "sku",
  );
  expect(["first", "second", "c3"].map((value) => domain.apply(value).output)).toEqual(["A1", "B22", "C3"]);
});

test.each([
  [{ rules: [{ name: "range", min: 5, max: 1 }] }, "domains.a.rules.0: No value lies from 5 to 1"],
  [{ terms: { St: "Street", ST: "Saint" } }, 'domains.a.terms.ST: "ST" is given twice'],
])("refuses the contradiction in %j", (a, message) => {
  expect(() => resolveDocument({ domains: { a } })).toThrow(message);
});
