import type { ColumnComparison } from "./compare/columns.js";
import { FIELDS } from "./compare/fields.js";
import { EMPTY_TABLE, type FrequencyTable } from "./frequencies.js";
import type { CollectionKind } from "./identity.js";

/** The share of duplicates (`m`) and of unrelated pairs (`u`) at a level, which then weighs log2(m/u). */
export type LevelShares = { m: number; u: number };

/** Everything that training learns, as plain JSON. It holds no value of any record. */
export type Model = {
  kind: CollectionKind;
  /** log2 of the odds that a record belongs to a given entity, before any evidence. */
  prior: number;
  /** Added to the prior between two duplicate-free imports, where a pair that nothing outbids is likelier right. */
  linkingBonus: number;
  /** log2 of the odds that two records of one household are one person, before their given names are compared. */
  householdOdds: number;
  /**
   * Whether another given name means another person. They are `reliable` until training shows otherwise: `doubtful` if
   * third records often go by both names, and `unreliable` if tax ids prove nearly all apparent twins to be one person.
   */
  givenNames: "reliable" | "doubtful" | "unreliable";
  /** By field, then by level. */
  weights: Record<string, Record<string, LevelShares>>;
  columns: { name: string; comparison: ColumnComparison }[];
  /** Groups of fields that say much the same, by name. */
  overlaps: string[][];
  frequencies: FrequencyTable;
};

const BUILT_IN_PRIOR = -17;
export const BUILT_IN_HOUSEHOLD_ODDS = 1.5;

export function builtInModel(kind: CollectionKind): Model {
  const weights = FIELDS[kind].map(({ name, levels }) => [
    name,
    Object.fromEntries(levels.map(({ id, m, u }) => [id, { m, u }])),
  ]);
  return {
    kind,
    prior: BUILT_IN_PRIOR,
    linkingBonus: 0,
    householdOdds: BUILT_IN_HOUSEHOLD_ODDS,
    givenNames: "reliable",
    weights: Object.fromEntries(weights),
    columns: [],
    overlaps: [],
    frequencies: EMPTY_TABLE,
  };
}
