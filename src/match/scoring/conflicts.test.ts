import { expect, test } from "vitest";
import { featuresFrom } from "../../testing/identities.js";
import { Population } from "../../testing/population.js";
import { builtInModel } from "../model.js";
import { createScorer } from "../scorer.js";

const decide = (kind, a, b) =>
  createScorer(builtInModel(kind)).explain(featuresFrom(a, kind), featuresFrom(b, kind)).decision;
const [{ sketch }] = new Population(3).household();
const resident = { given: "Walter", family: "Okonkwo", address: sketch.address };
const birthDate = "2019-04-02";

test.each([
  [{ others: { age: "61" } }, { others: { age: "63" } }, true],
  [{ others: { age: "61" } }, { others: { age: "33" } }, false],
  [{ others: { yearofbirth: "1961" } }, { birthDate: "1961-05-09" }, true],
  [{ others: { birthyear: "1961" } }, { others: { birthyear: "1988" } }, false],
  [{ birthDate, given: "Mary Ann" }, { birthDate, given: "Mary Beth" }, false],
  [{ birthDate, given: "Tavin", others: { sex: "M" } }, { birthDate, given: "Tavyn", others: { sex: "male" } }, true],
  [
    { birthDate, given: "Tavin", others: { sex: "M" } },
    { birthDate, given: "Tavyn", others: { sex: "Female" } },
    false,
  ],
])("at one address, %j and %j match: %s", (a, b, isMatch) => {
  expect(decide("person", { ...resident, ...a }, { ...resident, ...b }) === "match").toBe(isMatch);
});

test.each([
  ["red", "navy", false],
  ["grey", "gray", true],
  ["small", "XL", false],
  ["500 ml", "750ml", false],
  ["500 ml", "500ml", true],
  ["red", "", true],
])("a flask in %s and in %s may match: %s", (a, b, mayMatch) => {
  const flask = (option) => ({
    others: { title: `Oakline Trailhead double walled steel flask with bamboo lid and carrying strap ${option}` },
  });
  const scorer = createScorer(builtInModel("generic"));
  scorer.explain(featuresFrom(flask(a), "generic"), featuresFrom(flask(b), "generic"));
  expect(scorer.conflict() === undefined).toBe(mayMatch);
});
