import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { featuresFrom } from "../testing/identities.js";
import { Population } from "../testing/population.js";
import { builtInModel } from "./model.js";
import { MatchPolicy } from "./policy.js";
import { createScorer } from "./scorer.js";

const address = { houseNumber: "48", streetName: "ALDER", streetType: "LN", city: "DAYTON", postalCode: "45402" };
const elsewhere = { houseNumber: "910", streetName: "FOUNDRY", streetType: "RD", city: "TUCSON", postalCode: "85701" };
const home = { family: "Whitlock", address, phone: "+19375550110" };
const born = { birthDate: "1971-04-09" };

const compare = (a, b, kind = "person", policy = {}) =>
  createScorer(builtInModel(kind), policy).explain(featuresFrom(a, kind), featuresFrom(b, kind));
const levelOf = ({ evidence }, field) => evidence.find((term) => term.field === field)?.level;

describe("levels", () => {
  test.each([
    ["name.given", "nickname", { given: "Peggy" }, { given: "Margaret" }],
    ["name.given", "initial", { given: "M." }, { given: "Margaret" }],
    ["name.given", "typo", { given: "Margraet" }, { given: "Margaret" }],
    ["name.given", "kindred", { given: "Guillermo" }, { given: "William" }],
    ["name.given", "middle_name", { given: "Ann", middle: "Odile" }, { given: "Odile" }],
    ["name.given", "different", { given: "Jason" }, { given: "Mason" }],
    ["name.given", "different", { given: "Fabio" }, { given: "Fabia" }],
    ["name.given", "swapped", { given: "Yuki", family: "Mori" }, { given: "Mori", family: "Yuki" }],
    ["name.given", "different", { given: "伟" }, { given: "杰" }],
    ["name.family", "same", { family: "Núñez-Søby" }, { family: "nunez soby" }],
    ["name.family", "same", { family: "Петров" }, { family: "Petrov" }],
    ["name.family", "sounds_alike", { family: "Leighton" }, { family: "Layton" }],
    ["name.family", "part", { family: "Okoro-Baines" }, { family: "Baines" }],
    ["birthDate", "day_month_swapped", born, { birthDate: "1971-09-04" }],
    ["birthDate", "typo", born, { birthDate: "1917-04-09" }],
    ["birthYear", "same", born, { birthDate: "1971" }],
    ["phone", "same_local_number", { phone: "+19375550110" }, { phone: "5550110" }],
    ["email", "same_mailbox", { email: "mwhitlock@one.example" }, { email: "mwhitlock@another.test" }],
    ["address", "same", { address }, { address: { ...address, unitNumber: "3", postalCode: "45402-1100" } }],
    [
      "address",
      "other_unit",
      { address: { ...address, unitNumber: "2" } },
      { address: { ...address, unitNumber: "3" } },
    ],
    ["postalCode", "same", { address }, { address: { postalCode: "45402" } }],
    ["email", undefined, { email: "" }, { email: "" }],
  ])("%s %s: %j and %j", (field, level, a, b) => {
    expect(levelOf(compare(a, b), field)).toBe(level);
  });
});

describe("people", () => {
  test.each([
    ["a nickname at one address", "match", { ...home, given: "Peggy" }, { ...home, given: "Margaret" }],
    [
      "a move",
      "match",
      { ...home, ...born, given: "Ida" },
      { ...born, given: "Ida", family: "Whitlock", address: elsewhere },
    ],
    [
      "a married name",
      "match",
      { ...home, ...born, given: "Ida" },
      { ...home, ...born, given: "Ida", family: "Strand" },
    ],
    [
      "a new given name under one tax id",
      "match",
      { ...home, given: "Ida", taxId: "512448790" },
      { ...home, given: "Noor", taxId: "512448790" },
    ],
    ["Mr and Mrs", "possible", { ...home, given: "R", title: "Mr" }, { ...home, given: "R", title: "Mrs." }],
    ["twins whose names rhyme", "possible", { ...home, ...born, given: "Rayan" }, { ...home, ...born, given: "Zayan" }],
    [
      "twins with kindred names",
      "possible",
      { ...home, ...born, given: "Marla" },
      { ...home, ...born, given: "Marlene" },
    ],
    [
      "colleagues under their firm's tax id",
      "possible",
      { ...home, given: "Ida", taxId: "512448790" },
      { ...home, given: "Noor", family: "Strand", taxId: "512448790" },
    ],
    [
      "a name and a postal code",
      "possible",
      { given: "Ida", family: "Whitlock", address },
      { given: "Ida", family: "Whitlock", address: { postalCode: "45402" } },
    ],
    ["spouses", "different", { ...home, given: "Ida" }, { ...home, given: "Ralph" }],
    [
      "spouses with one mailbox",
      "possible",
      { ...home, given: "Ida", email: "us@example.org" },
      { ...home, given: "Ralph", email: "us@example.org" },
    ],
    [
      "twins",
      "possible",
      { ...home, ...born, given: "Ida", taxId: "512448790" },
      { ...home, ...born, given: "Noor", taxId: "512448791" },
    ],
    ["Sr and Jr", "possible", { ...home, given: "Ralph", suffix: "Sr." }, { ...home, given: "Ralph", suffix: "Jr." }],
    ["Jr and perhaps his father", "possible", { ...home, given: "Ralph" }, { ...home, given: "Ralph", suffix: "Jr." }],
    [
      "Jr with and without his suffix",
      "match",
      { ...home, ...born, given: "Ralph" },
      { ...home, ...born, given: "Ralph", suffix: "Jr." },
    ],
    [
      "a son born on his father's birthday",
      "possible",
      { ...home, ...born, given: "Ralph" },
      { ...home, given: "Ralph", birthDate: "2002-04-09" },
    ],
    [
      "other middle names",
      "possible",
      { ...home, given: "Ralph", middle: "T" },
      { ...home, given: "Ralph", middle: "Owen" },
    ],
    ["a household without a given name", "possible", home, { ...home, given: "Ida" }],
    [
      "a name alone",
      "possible",
      { given: "Ida", middle: "Odile", family: "Whitlock" },
      { given: "Ida", middle: "Odile", family: "Whitlock" },
    ],
    [
      "an owner and her shop",
      "possible",
      { ...home, given: "Ida", email: "a@example.org" },
      { organization: "Alder Books", address, email: "a@example.org" },
    ],
  ])("%s: %s", (_why, decision, a, b) => {
    expect(compare(a, b).decision).toBe(decision);
  });

  test("a conflict shows in the evidence", () => {
    const { evidence } = compare({ ...home, ...born, given: "Ida" }, { ...home, ...born, given: "Noor" });
    expect(evidence.at(-1)).toMatchObject({ field: "name.given", level: "conflict" });
  });
});

describe("organizations", () => {
  const site = { address, phone: "+19375550110" };
  test.each([
    ["an acronym", "match", { organization: "G.L.P. Ltd", address }, { organization: "Great Lakes Paper", address }],
    [
      "abbreviations",
      "match",
      { organization: "Hartwell Manuf. Co", address },
      { organization: "Hartwell Manufacturing", address },
    ],
    [
      "word order",
      "match",
      { organization: "Bakery Lindgren", address },
      { organization: "The Lindgren Bakery LLC", address },
    ],
    [
      "two tenants",
      "possible",
      { organization: "Hartwell Tools", ...site },
      { organization: "Lindgren Bakery", ...site },
    ],
    [
      "two branches",
      "possible",
      { organization: "Lindgren Bakery", email: "a@example.org", address },
      { organization: "Lindgren Bakery", email: "a@example.org", address: elsewhere },
    ],
  ])("%s: %s", (_why, decision, a, b) => {
    expect(compare(a, b, "organization").decision).toBe(decision);
  });
});

describe("generic records", () => {
  const kettle = { others: { title: "Brewmate KT-2200 steel kettle 1.7 l" } };
  test.each([
    ["match", "brewmate steel kettle KT2200, 1.7 L"],
    ["possible", "Brewmate KT-2300 steel kettle 1.7 l"],
    ["different", "Oakline garden hose 25 m"],
  ])("%s: %s", (decision, title) => {
    expect(compare(kettle, { others: { title } }, "generic").decision).toBe(decision);
  });
});

describe("policy", () => {
  const card = { name: "card", prerequisites: [{ field: "Loyalty card" }] };
  const holder = { given: "Ida", others: { loyaltycard: "700123" } };
  const weighted = (minimumScore) => ({
    rules: [
      {
        name: "mostly",
        minimumScore,
        fields: [
          { field: "lastName", agreement: "similar", weight: 60 },
          { field: "email", weight: 40 },
        ],
      },
    ],
  });

  test.each([
    ["a rule on any column", "match", { rules: [card] }, holder, holder],
    ["a rule on two empty values", "different", { rules: [card] }, { given: "Ida" }, { given: "Ida" }],
    ["a rule across a conflict", "possible", { rules: [card] }, holder, { ...holder, given: "Ralph" }],
    ["a score at the minimum", "match", weighted(60), { family: "Whitlock" }, { family: "Whitlok" }],
    ["a score under the minimum", "different", weighted(61), { family: "Whitlock" }, { family: "Whitlok" }],
    [
      "rules only",
      "possible",
      { rules: [card], rulesOnly: true },
      { ...home, given: "Ida" },
      { ...home, given: "Ida" },
    ],
    ["a higher cut-off", "possible", { match: 0.9999 }, { ...home, given: "Ida" }, { ...home, given: "Ida" }],
    [
      "an ignored field",
      "different",
      { ignore: ["email"] },
      { given: "Ida", email: "i@example.org" },
      { given: "Ida", email: "i@example.org" },
    ],
  ])("%s: %s", (_why, decision, policy, a, b) => {
    expect(compare(a, b, "person", MatchPolicy.parse(policy)).decision).toBe(decision);
  });

  test("an ignored column is left out of a generic record's words", () => {
    const [a, b] = ["first import", "typed in later by hand"].map((note) => ({
      others: { title: "steel kettle", note },
    }));
    expect([{}, { ignore: ["Note"] }].map((policy) => compare(a, b, "generic", policy).decision)).toEqual([
      "different",
      "match",
    ]);
  });

  test.each([
    [{ match: 0.5, possible: 0.6 }, /cut-off/],
    [{ rules: [{ name: "empty" }] }, /needs fields/],
    [{ rules: [{ name: "short", fields: [{ field: "email", weight: 70 }] }] }, /add up to 100/],
  ])("refuses %j", (policy, message) => {
    expect(MatchPolicy.safeParse(policy).error?.issues[0].message).toMatch(message);
  });
});

describe("any pair", () => {
  const scorer = createScorer(builtInModel("person"));
  const people = new Population(3).rows(12, 0.6).map(({ sketch }) => featuresFrom(sketch));

  test("weighs the same either way round, and the evidence adds up", () => {
    for (const a of people) {
      for (const b of people) {
        const { weight, prior, evidence } = scorer.explain(a, b);
        expect(scorer.explain(b, a).weight).toBe(weight);
        expect(evidence.reduce((sum, term) => sum + term.weight, prior)).toBeCloseTo(weight, 1);
      }
    }
  });

  test("is dropped early only if it could not have reached the floor", () => {
    for (const a of people) {
      scorer.hold(a);
      for (const b of people) {
        const weight = scorer.weigh(b, -Infinity);
        expect(scorer.weigh(b, weight - 0.001)).toBe(weight);
      }
    }
  });

  test("of any text, however long, gets a finite weight", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string().map((part) => part.repeat(5000)),
    );
    const sketch = fc.record(
      {
        given: text,
        middle: text,
        family: text,
        organization: text,
        email: text,
        phone: text,
        taxId: text,
        address: fc.record({ streetName: text, city: text }),
        others: fc.dictionary(text, text),
      },
      { requiredKeys: [] },
    );
    const kind = fc.constantFrom("person", "organization", "generic");
    fc.assert(
      fc.property(sketch, sketch, kind, (a, b, of) => Number.isFinite(compare(a, b, of).weight)),
      { seed: 1, numRuns: 150 },
    );
  });
});
