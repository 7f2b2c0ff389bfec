import { expect, test } from "vitest";
import { featuresFrom, TestMaster } from "../testing/identities.js";
import { ERROR_RATES, Population } from "../testing/population.js";
import { builtInModel } from "./model.js";
import { createScorer } from "./scorer.js";
import { train } from "./train.js";

function imported(rows, policy, kind = "person") {
  const master = new TestMaster(kind);
  for (const { sketch, constraints } of rows) master.add(sketch, constraints);
  const training = train(master.index, master.index.numbers(), kind, policy);
  const scorer = createScorer(training.model, policy);
  master.settle(scorer);
  return {
    ...training,
    scorer,
    entities: master.partition().map((records) => records.map((record) => rows[record - 1])),
  };
}

const withColumns = (rows, columnsOf) =>
  rows.map((row, i) => ({ ...row, sketch: { ...row.sketch, others: columnsOf(row, i) } }));
const rows = new Population(7).rows(700, 0.5);
const fit = imported(rows);

test("EM recovers the rates that the data was generated with", () => {
  const { weights } = fit.model;
  expect(fit.fitted).toBe(true);
  for (const [found, rate] of [
    [weights["name.family"].typo.m, ERROR_RATES.familyTypo],
    [weights.birthDate.typo.m, ERROR_RATES.birthTypo],
    [weights.phone.different.m, ERROR_RATES.newPhone],
    [weights.email.different.m, ERROR_RATES.newEmail],
  ]) {
    expect(Math.abs(found - rate)).toBeLessThan(0.035);
  }
  const people = new Set(rows.map(({ person }) => person)).size;
  expect(fit.model.prior).toBeCloseTo(Math.log2((1 - people / rows.length) / people), 0);
});

test("the entities are the people", () => {
  expect(fit.entities.filter((members) => members.some(({ person }) => person !== members[0].person))).toEqual([]);
  expect(fit.entities.length).toBeLessThan(new Set(rows.map(({ person }) => person)).size * 1.005);
});

test("shuffling a file changes under 0.5% of its pairs", () => {
  const numbers = new Map(rows.map((row, i) => [row, i]));
  const pairsOf = ({ entities }) =>
    new Set(
      entities.flatMap((members) =>
        members.flatMap((a) =>
          members.filter((b) => numbers.get(a) < numbers.get(b)).map((b) => `${numbers.get(a)} ${numbers.get(b)}`),
        ),
      ),
    );
  const [before, after] = [pairsOf(fit), pairsOf(imported(new Population(8).shuffle(rows)))];
  const changed = [...before, ...after].filter((pair) => !before.has(pair) || !after.has(pair));
  expect(changed.length).toBeLessThan(before.size * 0.005);
});

test.each([40, 900])(
  "a duplicate-free file of %i families, with an import-date column, merges nobody",
  (households) => {
    const families = withColumns(new Population(9).rows(households, 0), ({ sketch }) => ({
      imported: `2024-03-1${sketch.phone.at(-1)}`,
    }));
    const { entities, fitted, note } = imported(families);
    expect([entities.length, fitted]).toEqual([families.length, false]);
    expect(note).toMatch(/Too few duplicates/);
  },
);

test("the model is plain JSON, holds no values, and is the same every time", () => {
  const json = JSON.stringify(fit.model);
  expect(JSON.parse(json)).toEqual(imported(rows).model);
  expect(json.toLowerCase()).not.toMatch(/james|example\.org/);
});

test("too few records keep the built-in model", () => {
  expect(imported(rows.slice(0, 10))).toMatchObject({ model: builtInModel("person"), fitted: false });
});

test("a rare name weighs more than a common one, and a shop's phone stops counting", () => {
  const phone = "+19375550110";
  const { scorer } = imported(rows.map((row, i) => (i % 2 ? row : { ...row, sketch: { ...row.sketch, phone } })));
  const weigh = (sketch) => scorer.explain(featuresFrom(sketch), featuresFrom(sketch)).evidence[0].weight;
  expect(weigh({ given: "Zuleika" })).toBeGreaterThan(weigh({ given: "James" }) + 3);
  expect(weigh({ phone })).toBeLessThan(1);
});

test("unknown columns become evidence, unless switched off, but never make a match alone", () => {
  const columns = withColumns(rows, ({ person }, i) => ({
    card: `C${700_000 + person * 37}`,
    height: `${150 + (person % 50)}.5`,
    note: `seen at till ${i % 7}`,
  }));
  const { model, scorer } = imported(columns);
  expect(model.columns).toEqual([
    { name: "card", comparison: "value" },
    { name: "height", comparison: "number" },
    { name: "note", comparison: "words" },
  ]);
  const bare = featuresFrom({ others: columns[0].sketch.others });
  const { decision, evidence } = scorer.explain(bare, bare);
  const weights = Object.fromEntries(evidence.map(({ field, weight }) => [field, weight]));
  expect([decision, weights["column.card"] > 8, weights["column.note"] < 1]).toEqual(["possible", true, true]);
  expect(imported(columns, { unknownColumns: false }).scorer.explain(bare, bare).evidence).toEqual([]);
});

test("columns that follow from the address count once, so neighbours of one given name stay apart", () => {
  const districtsOf = ({ sketch }) =>
    Object.fromEntries(
      [2, 3, 4, 5, 6, 7].map((size) => [`district${size}`, `d${Math.floor(sketch.address.postalCode / size)}`]),
    );
  const { model, entities } = imported(withColumns(rows, districtsOf));
  expect(model.overlaps.find((names) => names.includes("address"))).toContain("column.district7");
  expect(entities.length).toBe(fit.entities.length);
});

test("a fit whose duplicates mostly differ in name is rejected", () => {
  const people = new Population(4).rows(60, 0);
  const renamed = people.map(({ sketch }, i) => ({ sketch: { ...sketch, family: `zz${i}` } }));
  const { model, fitted, note } = imported([...people, ...renamed]);
  expect([fitted, model.weights]).toEqual([false, builtInModel("person").weights]);
  expect(note).toMatch(/rejected/);
});

const twinOf = ({ sketch }, person, given) => ({ person, sketch: { ...sketch, given } });
const mixed = ({ entities }) =>
  entities.filter((members) => members.some(({ person }) => person !== members[0].person));

function singlesWith(detailsOf) {
  const population = new Population(6);
  return Array.from({ length: 500 }, (_, person) => {
    const { given, family, birthDate, ...rest } = population.household()[0].sketch;
    return { person, sketch: { given, family, birthDate, ...detailsOf(rest, person) } };
  });
}
const postalCodeOnly = (_, person) => ({ address: { postalCode: `${10_000 + person * 173}` } });

test.each([
  ["street addresses", ({ address }) => ({ address })],
  ["postal codes alone", postalCodeOnly],
])("a list of twins with %s and repeated rows keeps them apart", (_, detailsOf) => {
  const singles = singlesWith(detailsOf);
  const people = [...singles, ...singles.slice(0, 70).map((row, i) => twinOf(row, 1000 + i, "Quoxby"))];
  const registry = imported([...people, ...people]);
  expect([registry.model.givenNames, registry.entities.length, mixed(registry)]).toEqual([
    "reliable",
    people.length,
    [],
  ]);
});

test("records that go by two names let a birth date explain another given name, but not within one home", () => {
  const singles = singlesWith(postalCodeOnly);
  const misnamed = singles
    .slice(0, 70)
    .flatMap((row) => [twinOf(row, row.person, "Quoxby"), twinOf(row, row.person, `Quoxby ${row.sketch.given}`)]);
  const { model, entities, scorer } = imported([...singles, ...singles, ...misnamed]);
  expect([model.givenNames, entities.length]).toEqual(["doubtful", singles.length]);
  const [{ sketch }] = new Population(3).household();
  const twins = ["Nora", "Felix"].map((given) => featuresFrom({ ...sketch, given }));
  expect(scorer.explain(...twins).decision).toBe("possible");
});

test("tax ids can prove given names unreliable", () => {
  const singles = singlesWith(({ address }, person) => ({ address, taxId: `${100_000_000 + person * 1_234_567}` }));
  const misnamed = singles.slice(0, 70).map((row) => twinOf(row, row.person, "Quoxby"));
  expect(imported([...singles, ...singles, ...misnamed]).model.givenNames).toBe("unreliable");
});

test("a chain's branches stay apart though they give one phone number", () => {
  const shops = new Population(5)
    .rows(80, 0)
    .map(({ sketch: { address, phone } }, i) => ({ address, phone, organization: `Shop ${i}` }));
  const homes = [...new Map(shops.map((shop) => [shop.address.houseNumber, shop])).values()];
  const branches = homes
    .slice(0, 4)
    .map(({ address }) => ({ address, phone: "+19375550110", organization: "Zephyr Noodles" }));
  const { entities } = imported(
    [...homes, ...branches].map((sketch) => ({ sketch })),
    {},
    "organization",
  );
  expect(entities.filter(([{ sketch }]) => sketch.organization === "Zephyr Noodles")).toHaveLength(branches.length);
});

const catalogue = ["Brewmate", "Oakline", "Voltix", "Nordhaus"].flatMap((brand, b) =>
  ["steel kettle", "glass blender", "slot toaster", "hand mixer"].flatMap((item, i) =>
    ["red", "black", "white", "grey", "blue"].map((colour, c) => ({
      brand,
      item,
      colour,
      code: `${brand[0]}${item[0]}${1000 + 731 * c + 97 * i + 13 * b}`,
    })),
  ),
);
const listed = catalogue.map(({ brand, item, colour, code }, person) => ({
  person,
  sketch: { others: { title: `${brand} ${colour} ${item} ${code}` } },
}));

test("a catalogue of look-alikes merges nothing", () => {
  expect(imported(listed, {}, "generic").entities).toHaveLength(listed.length);
});

test("two catalogues link one to one", () => {
  const other = catalogue.map(({ brand, item, code }, person) => ({
    person,
    sketch: { others: { title: `${code} ${item} by ${brand}` } },
  }));
  const both = [listed, other].flatMap((source, i) =>
    source.map((row) => ({ ...row, constraints: { distinctSet: i + 1 } })),
  );
  const { entities } = imported(both, {}, "generic");
  expect(entities.map((members) => members.map(({ person }) => person))).toEqual(catalogue.map((_, i) => [i, i]));
});
