import { expect, test } from "vitest";
import { CONTACTS } from "./built-in.js";
import { compileKnowledge } from "./compile.js";

const compile = (document) => compileKnowledge({ name: "test", version: 1, document });
const byDomain = (domain, text) => domain.apply(text);
const across = (document, values) =>
  Object.fromEntries(compile(document).applyAcross(new Map(Object.entries(values)), byDomain));
const outputs = (document, values) =>
  Object.fromEntries(Object.entries(across(document, values)).map(([name, { output }]) => [name, output]));

const domains = {
  colour: { values: [{ value: "Navy Blue", synonyms: ["navy"] }, { value: "Red" }] },
  size: { casing: "upper", rules: [{ name: "size", matches: "X*[SML]" }] },
  garment: { casing: "title" },
};

test("the built-in knowledge adds nothing", () => {
  expect([CONTACTS.domain("name"), CONTACTS.applyAcross, CONTACTS.required]).toEqual([undefined, undefined, []]);
});

test("a domain is found by any spelling of its name, and by nothing else", () => {
  const knowledge = compile({ domains: { costCentre: {} } });
  expect(knowledge.domain("COST_CENTRE").name).toBe("costCentre");
  expect(knowledge.domain("constructor")).toBeUndefined();
});

test.each([
  [{}, "navy xl polo shirt", "Navy Blue XL Polo Shirt"],
  [{ delimiter: "|" }, "navy | xl|polo shirt", "Navy Blue | XL|Polo Shirt"],
  [{ method: "values" }, "polo shirt, xl, navy blue", "Polo Shirt, XL, Navy Blue"],
])("splits with %j", (method, item, cleaned) => {
  const composites = { item: { domains: ["colour", "size", "garment"], ...method } };
  expect(outputs({ domains, composites }, { item })).toEqual({
    item: cleaned,
    colour: "Navy Blue",
    size: "XL",
    garment: "Polo Shirt",
  });
});

test("an invalid part makes the whole invalid, and a part's own field is not replaced", () => {
  const composites = { item: { domains: ["colour", "size"] } };
  const outcomes = across({ domains, composites }, { item: "navy huge", colour: "Red" });
  expect(outcomes.item).toMatchObject({ status: "invalid", output: "navy huge" });
  expect(outcomes.colour).toBeUndefined();
});

test("words that no part takes stay in the whole", () => {
  const composites = { item: { domains: ["colour", "size"], method: "values" } };
  const { item } = across({ domains, composites }, { item: "navy on sale" });
  expect(item.output).toBe("Navy Blue on sale");
  expect(item.reasons.map(({ code }) => code)).toContain("composite.leftover");
});

test("one domain serves two composites, and joins follow splits", () => {
  const composites = {
    label: { domains: ["size", "colour"], method: "join", delimiter: "/" },
    item: { domains: ["colour", "size"] },
  };
  expect(outputs({ domains, composites }, { item: "Red M" })).toEqual({ colour: "Red", size: "M", label: "M/Red" });
});

test("a required part may come from its composite", () => {
  const required = { rules: [{ name: "needed", required: true }] };
  const document = { domains: { a: required, b: required, c: required }, composites: { ab: { domains: ["a", "b"] } } };
  expect(compile(document).required.map(({ name }) => name)).toEqual(["c"]);
  expect(across(document, { ab: "one" })).toMatchObject({ a: { output: "one" }, b: { status: "invalid" } });
});

test("a cross-domain rule sets a value only when all its premises hold", () => {
  const present = { required: true };
  const rules = [
    { name: "full", if: { title: present, firstName: present, lastName: present }, set: { nameQuality: "10" } },
  ];
  expect(outputs({ rules }, { title: "Dr", firstName: "Ada", lastName: "Okoye" })).toEqual({ nameQuality: "10" });
  expect(outputs({ rules }, { title: "", firstName: "Ada", lastName: "Okoye" })).toEqual({});
});

test.each([
  [{ colour: "Red", size: "S" }, undefined],
  [{ colour: "Red", size: "XL" }, "invalid"],
  [{ colour: "Red" }, "invalid"],
  [{ size: "XL" }, undefined],
])("a cross-domain rule judges %j", (values, status) => {
  const rules = [
    {
      name: "stock",
      if: { colour: { not: { equals: "navy blue" } } },
      require: { size: { required: true, in: ["S"] } },
    },
  ];
  expect(across({ domains, rules }, values).size?.status).toBe(status);
});

test.each([
  [["item"], ["colour", "size", "label", "shelf"]],
  [["size", "label"], ["shelf"]],
  [["colour"], ["label"]],
  [["garment"], []],
])("a record with %j may gain %j", (given, gained) => {
  const composites = {
    item: { domains: ["colour", "size"] },
    label: { domains: ["size", "colour"], method: "join" },
  };
  const rules = [{ name: "large", if: { size: { begins: "X" } }, set: { shelf: "top" } }];
  expect(compile({ domains, composites, rules }).derivableFrom(given)).toEqual(gained);
});
