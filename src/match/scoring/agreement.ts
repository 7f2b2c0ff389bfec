import { BIRTH_DATE } from "../compare/birth-date.js";
import { type Field, levelOf } from "../compare/field.js";
import { EMAIL, TAX_ID } from "../compare/identifiers.js";
import type { Profile } from "../profile.js";

export const level = (field: Field, a: Profile, b: Profile) => field.levels[levelOf(field, a, b)];
export const differs = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.id === "different";
export const isSame = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.agreement === "exact";
export const agrees = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.agreement !== undefined;

/** Numbers that differ in the last digit are left out: they may be twins'. */
export function shareTaxId(a: Profile, b: Profile): boolean {
  const id = level(TAX_ID, a, b)?.id;
  return id === "same" || id === "typo";
}

/** Something that a parent and child of one name would not share. */
export const sharePersonalDetail = (a: Profile, b: Profile) =>
  agrees(BIRTH_DATE, a, b) || agrees(EMAIL, a, b) || shareTaxId(a, b);
