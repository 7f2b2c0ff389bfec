import { describe, expect, test } from "vitest";
import { featuresFrom, TestMaster } from "../testing/identities.js";
import { Population } from "../testing/population.js";
import { findDuplicates } from "./duplicates.js";
import { LOOSE } from "./master-view.js";
import { builtInModel } from "./model.js";
import { MOST_ENTITIES_PER_KEY } from "./nominate.js";
import { findLinks, joinLinks, Pairing, resolve } from "./resolve.js";
import { createScorer } from "./scorer.js";

const scorer = createScorer(builtInModel("person"));
const address = { houseNumber: "48", streetName: "ALDER", postalCode: "45402" };
const ralph = { given: "Ralph", family: "Whitlock", address };
const father = { ...ralph, birthDate: "1958-02-17" };
const son = { ...ralph, birthDate: "1989-11-30" };

function together(sketches, constraints = []) {
  const master = new TestMaster();
  for (const [i, sketch] of sketches.entries()) master.add(sketch, constraints[i]);
  return Object.assign(master, { resolution: master.settle(scorer) });
}

function oneByOne(sketches, constraints = []) {
  const master = new TestMaster();
  const resolutions = sketches.map((sketch, i) => {
    master.add(sketch, constraints[i]);
    return master.settle(scorer);
  });
  return Object.assign(master, { resolution: resolutions.at(-1) });
}

describe.each([
  ["in one batch", together],
  ["one by one", oneByOne],
])("%s", (_how, place) => {
  test("a record that fits father and son joins neither, and is reviewed with both", () => {
    const master = place([father, son, ralph]);
    expect(master.partition()).toEqual([[1], [2], [3]]);
    expect(master.resolution.possible.filter(({ a }) => a === 3).map(({ b }) => b)).toEqual([1, 2]);
  });

  test("it joins the one that clearly leads", () => {
    const email = "ralph@example.org";
    expect(place([father, { ...son, email }, { ...ralph, email }]).partition()).toEqual([[1], [2, 3]]);
  });

  test("a shared short form does not chain two people", () => {
    const names = ["Patrick", "Pat", "Patricia"].map((given) => ({ ...ralph, given }));
    expect(
      place(names)
        .partition()
        .filter((records) => records.includes(1) && records.includes(3)),
    ).toEqual([]);
  });

  test("a bridge merges two entities", () => {
    const byMail = { given: "Ralph", family: "Whitlock", email: "ralph@example.org" };
    expect(place([father, byMail, { ...father, ...byMail }]).partition()).toEqual([[1, 2, 3]]);
  });

  test("decisions outrank the model", () => {
    expect(place([father, son], [undefined, { same: [1] }]).partition()).toEqual([[1, 2]]);
    const master = place([father, father], [undefined, { different: [1] }]);
    expect([master.partition(), master.resolution.possible]).toEqual([[[1], [2]], []]);
  });

  test("a record between two that were decided different joins neither", () => {
    expect(place([father, father, father], [undefined, { different: [1] }]).partition()).toEqual([[1], [2], [3]]);
  });

  test("duplicate-free files link one to one", () => {
    const sets = [1, 1, 2, 2].map((distinctSet) => ({ distinctSet }));
    const [a, b] = [
      { ...father, email: "one@example.org" },
      { ...father, email: "ralph@other.test" },
    ];
    expect(place([a, b, b, a], sets).partition()).toEqual([
      [1, 4],
      [2, 3],
    ]);
  });
});

test("losing the bridge splits an entity", () => {
  const byMail = { given: "Ralph", family: "Whitlock", email: "ralph@example.org" };
  const { index } = together([father, byMail, { ...father, ...byMail }]);
  index.remove(3);
  for (const record of [1, 2]) index.setEntity(record, LOOSE);
  expect(resolve(index, scorer, [1, 2], { formerEntityOf: () => 1 }).groups.map(({ records }) => records)).toEqual([
    [1],
    [2],
  ]);
});

test("a key held by too many entities nominates nothing, but former mates still meet", () => {
  const phone = "+19375550110";
  const ida = { given: "Ida", phone };
  const others = new Population(1).rows(MOST_ENTITIES_PER_KEY, 0).map(({ sketch }) => ({ ...sketch, phone }));
  const { index } = together([{ ...ida, family: "Strand", address }, ida, ...others]);
  for (const record of [1, 2]) index.setEntity(record, LOOSE);
  expect(findLinks(new Pairing(index), scorer, [1, 2]).a).toHaveLength(0);
  expect([...findLinks(new Pairing(index), scorer, [1, 2], { formerEntityOf: () => 1 }).b]).toEqual([1]);
});

test("thousands of one customer's rows make one entity with few comparisons, and she is still found", () => {
  const population = new Population(2);
  const [customer] = population.household();
  const master = new TestMaster();
  const records = Array.from({ length: 3000 }, () => master.add(population.duplicate(customer).sketch));
  expect(findLinks(new Pairing(master.index), scorer, records).a.length).toBeLessThan(20 * records.length);
  master.settle(scorer);
  expect(master.partition()).toHaveLength(1);
  expect(findDuplicates(master.index, scorer, featuresFrom(customer.sketch)).duplicates).toMatchObject([
    { decision: "match" },
  ]);
});

describe("on generated households", () => {
  const sketches = new Population(5).rows(150, 0.5).map(({ sketch }) => sketch);
  const master = new TestMaster();
  const records = sketches.map((sketch) => master.add(sketch));
  const { index } = master;
  const indexed = resolve(index, scorer, records);

  test("indexed matching agrees with comparing all pairs", () => {
    const pairs = records.flatMap((a) => {
      scorer.hold(index.featuresOf(a));
      return records.slice(0, a - 1).map((b) => ({ a, b, weight: scorer.weigh(index.featuresOf(b), -Infinity) }));
    });
    const links = {
      a: Int32Array.from(pairs, ({ a }) => a),
      b: Int32Array.from(pairs, ({ b }) => b),
      weight: Float32Array.from(pairs, ({ weight }) => weight),
    };
    expect(indexed.groups.length).toBeLessThan(records.length * 0.7);
    expect(indexed.groups).toEqual(joinLinks(index, scorer, records, [links]).groups);
  });

  test("slices give the same answer as the whole", () => {
    const slices = [records.slice(300), records.slice(0, 300)].map((slice) =>
      findLinks(new Pairing(index), scorer, slice),
    );
    expect(joinLinks(index, scorer, records, slices)).toEqual(indexed);
  });

  test("a check finds a match exactly where a store would link", () => {
    const stored = new TestMaster();
    for (const sketch of sketches) {
      const { duplicates } = findDuplicates(stored.index, scorer, featuresFrom(sketch));
      stored.add(sketch);
      const matched = duplicates.filter(({ decision }) => decision === "match").map(({ entity }) => entity);
      expect(stored.settle(scorer).groups[0].entities).toEqual(matched.sort((a, b) => a - b));
    }
  });
});

describe("findDuplicates", () => {
  const check = ({ index }, sketch, options) => findDuplicates(index, scorer, featuresFrom(sketch), options);

  test("asks for what tells two fitting entities apart", () => {
    const { duplicates, tellApart } = check(together([father, son]), ralph);
    expect([duplicates.map(({ decision }) => decision), tellApart]).toEqual([["possible", "possible"], "birthDate"]);
  });

  test("asks for what a merely possible duplicate has", () => {
    expect(check(together([{ ...ralph, email: "r@example.org" }]), { family: "Whitlock", address }).tellApart).toBe(
      "firstName",
    );
  });

  test("holds a record against the whole entity", () => {
    const [best] = check(together([father, ralph]), son).duplicates;
    expect([best.decision, best.evidence.at(-1)]).toMatchObject([
      "possible",
      { field: "birthDate", level: "conflict" },
    ]);
  });

  test("leaves out the record's own entity", () => {
    expect(check(together([father]), father, { excludeEntity: 1 })).toEqual({ duplicates: [] });
  });
});
