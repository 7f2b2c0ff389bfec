import { expect, test } from "vitest";
import { createCleaner } from "../check/cleaner.js";
import { compileKnowledge } from "../knowledge/compile.js";
import { createDiscovery, DiscoveryReport } from "./discovery.js";

function discover(records, domains = {}) {
  const knowledge = compileKnowledge({ name: "test", version: 1, document: { domains } });
  const discovery = createDiscovery(createCleaner({ kind: "person", country: "US", fields: {}, knowledge }), knowledge);
  for (const record of records) discovery.add(record);
  return DiscoveryReport.parse(discovery.report()).domains;
}
const teams = (counts) => Object.entries(counts).flatMap(([team, count]) => Array(count).fill({ team }));

test("groups rare variants under the commonest spelling, and keeps two common values apart", () => {
  const [{ proposals }] = discover(
    teams({ Logistics: 9, LOGISTICS: 2, Logistcs: 1, Billing: 4, Milling: 3, "n/a": 5 }),
  );
  expect(proposals.map(({ value, count, variants }) => [value, count, variants.map(({ value }) => value)])).toEqual([
    ["Logistics", 12, ["LOGISTICS", "Logistcs"]],
    ["Billing", 4, []],
    ["Milling", 3, []],
  ]);
});

test("proposes only what the domain does not list, with the known values that are near", () => {
  const team = {
    values: [
      { value: "Legal", synonyms: ["Law"] },
      { value: "TBC", type: "invalid" },
    ],
  };
  const [{ proposals }] = discover(teams({ Legal: 3, law: 2, TBC: 2, Legl: 2, Audit: 1 }), { team });
  expect(proposals).toMatchObject([
    { value: "Legl", status: "suggested", suggestions: ["Legal"] },
    { value: "Audit", status: "new" },
  ]);
});

test("proposes nothing from ids, names or emails", () => {
  const records = [...Array(60).keys()].map((ref) => ({
    ref,
    name: "Ann Lee",
    email: "ann@example.org",
    team: "Audit",
  }));
  expect(discover(records).map(({ domain }) => domain)).toEqual(["team"]);
});
