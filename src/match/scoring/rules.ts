import { AGE, BIRTH_DATE, BIRTH_YEAR } from "../compare/birth-date.js";
import { columnField } from "../compare/columns.js";
import { type Field, levelOf } from "../compare/field.js";
import { FIELDS } from "../compare/fields.js";
import { EMAIL, PHONE, TAX_ID } from "../compare/identifiers.js";
import { FAMILY, GENERATION, GIVEN, MIDDLE, TITLE } from "../compare/names.js";
import { EMPLOYER, ORGANIZATION } from "../compare/organizations.js";
import { ADDRESS, CITY, POSTAL_CODE } from "../compare/places.js";
import { columnNameOf } from "../features.js";
import type { CollectionKind } from "../identity.js";
import type { MatchRule } from "../policy.js";
import type { Profile } from "../profile.js";

const STANDARD = new Map<string, Field[]>([
  ["firstname", [GIVEN]],
  ["middlename", [MIDDLE]],
  ["lastname", [FAMILY]],
  ["title", [TITLE]],
  ["suffix", [GENERATION]],
  ["organization", [ORGANIZATION, EMPLOYER]],
  ["address", [ADDRESS]],
  ["city", [CITY]],
  ["postalcode", [POSTAL_CODE]],
  ["email", [EMAIL]],
  ["phone", [PHONE]],
  ["birthdate", [BIRTH_DATE, BIRTH_YEAR]],
  ["age", [AGE]],
  ["taxid", [TAX_ID]],
]);

/** The comparisons behind a field that a policy names. */
export function fieldsNamed(name: string, kind: CollectionKind): Field[] {
  const folded = columnNameOf(name);
  if (folded === "name" && kind !== "generic") return kind === "person" ? [GIVEN, FAMILY] : [ORGANIZATION];
  // A product's title is a column like any other.
  const standard = STANDARD.get(folded)?.filter((field) => FIELDS[kind].includes(field)) ?? [];
  return standard.length > 0 ? standard : [columnField(folded, "value")];
}

type Test = (a: Profile, b: Profile) => boolean;
export type CompiledRule = { name: string; passes: Test };

function compileCondition(name: string, agreement: "exact" | "similar", kind: CollectionKind): Test {
  // A rule compares what it names, even where the model would leave that to another field.
  const fields = fieldsNamed(name, kind)
    .filter((field) => field !== BIRTH_YEAR && field !== EMPLOYER)
    .map(({ applies: _applies, ...field }) => field);
  return (a, b) =>
    fields.every((field) => {
      const found = field.levels[levelOf(field, a, b)]?.agreement;
      return found === "exact" || found === agreement;
    });
}

/** Lets three weights of 33.33 reach 100. */
const ROUNDING = 0.1;

export function compileRule(rule: MatchRule, kind: CollectionKind): CompiledRule {
  const { name, prerequisites = [], fields = [], minimumScore = 100 } = rule;
  const required = prerequisites.map(({ field, agreement = "exact" }) => compileCondition(field, agreement, kind));
  const scored = fields.map(({ field, agreement = "exact", weight }) => ({
    weight,
    test: compileCondition(field, agreement, kind),
  }));
  const score = (a: Profile, b: Profile) =>
    scored.reduce((sum, { weight, test }) => (test(a, b) ? sum + weight : sum), 0);
  return {
    name,
    passes: (a, b) =>
      required.every((test) => test(a, b)) && (scored.length === 0 || score(a, b) + ROUNDING >= minimumScore),
  };
}

export function firstPassed(rules: readonly CompiledRule[], a: Profile, b: Profile): CompiledRule | undefined {
  for (const rule of rules) if (rule.passes(a, b)) return rule;
  return undefined;
}
