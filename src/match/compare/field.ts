import type { StandardField } from "../../fields/standard-fields.js";
import type { Profile } from "../profile.js";

/** One way in which two values may relate. Levels are symmetric, and the first that holds wins. */
export type Level = {
  id: string;
  /** Built in: the share of duplicates at this level. */
  m: number;
  /** Built in: the share of unrelated pairs at this level. */
  u: number;
  holds: (a: Profile, b: Profile, measure: number) => boolean;
  /** How a deterministic rule reads the level. */
  agreement?: "exact" | "similar";
  /** The least measure of a level that is one band of a scale. Within the band, more weighs more. */
  least?: number;
  /** Hashes the value agreed on, whose rarity then sets the weight. */
  value?: (record: Profile, other: Profile) => number;
};

export type Field = {
  name: string;
  /** Relatives share `household` evidence, and namesakes share `name` evidence. */
  traits: readonly ("household" | "name" | "column")[];
  /** The field to ask for when a record lacks this one. */
  ask?: StandardField;
  has: (record: Profile) => boolean;
  /** Narrows the pairs compared, among those that both have the field. */
  applies?: (a: Profile, b: Profile) => boolean;
  /** Worked out once for a pair, and handed to each level. */
  measure?: (a: Profile, b: Profile) => number;
  levels: readonly Level[];
};

export const MISSING = -1;

/** The level that ends every list. */
export const different = (m: number, u: number): Level => ({ id: "different", m, u, holds: () => true });

/** The position of the first level that holds, for a pair in which the field is compared. */
export function firstLevel({ levels }: Field, a: Profile, b: Profile, measure: number): number {
  let index = 0;
  while (levels[index]?.holds(a, b, measure) === false) index += 1;
  return index;
}

/** Absence is no evidence either way, so two empty values never agree. */
export function levelOf(field: Field, a: Profile, b: Profile): number {
  if (!field.has(a) || !field.has(b) || field.applies?.(a, b) === false) return MISSING;
  return firstLevel(field, a, b, field.measure?.(a, b) ?? 0);
}
