import { BIRTH_DATE, BIRTH_YEAR, yearsApart } from "./compare/birth-date.js";
import { type Field, levelOf } from "./compare/field.js";
import { EMAIL, PHONE, TAX_ID } from "./compare/identifiers.js";
import { GENERATION, GIVEN } from "./compare/names.js";
import { ADDRESS } from "./compare/places.js";
import type { Profile } from "./profile.js";
import { mix } from "./text/span.js";

/** A clear difference that no typo, nickname or stronger identifier explains. Training never changes these. */
type Conflict = {
  field: Field;
  holds: (a: Profile, b: Profile) => boolean;
  /** Whether `a` confirms the value of `b`, being no vaguer than it: William confirms Bill, but Pat not Patricia. */
  confirms: (a: Profile, b: Profile) => boolean;
};

const LEAST_GENERATION_GAP = 14;

const level = (field: Field, a: Profile, b: Profile) => field.levels[levelOf(field, a, b)];
const differs = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.id === "different";
const isSame = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.agreement === "exact";
const agrees = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.agreement !== undefined;

function shareTaxId(a: Profile, b: Profile): boolean {
  const id = level(TAX_ID, a, b)?.id;
  return id === "same" || id === "typo";
}

function confirmsGiven(a: Profile, b: Profile): boolean {
  const found = level(GIVEN, a, b);
  if (found?.id === "nickname") return a.givenName?.spells !== undefined;
  if (found?.id === "shortened") return a.given.length > b.given.length;
  return found?.agreement !== undefined;
}

function birthsConflict(a: Profile, b: Profile): boolean {
  if (!differs(BIRTH_DATE, a, b) && !differs(BIRTH_YEAR, a, b)) return false;
  return !shareTaxId(a, b) && !(isSame(EMAIL, a, b) && yearsApart(a, b) < LEAST_GENERATION_GAP);
}

const FAR_APART = new Set(["same_postal_code", "same_area", "different"]);

/** People move, but one name at two addresses is usually two branches. */
function sitesConflict(a: Profile, b: Profile): boolean {
  if (a.organization.length === 0 || a.isPerson || b.isPerson) return false;
  return FAR_APART.has(level(ADDRESS, a, b)?.id ?? "") && !shareTaxId(a, b) && !isSame(PHONE, a, b);
}

export const CONFLICTS: readonly Conflict[] = [
  { field: GENERATION, holds: (a, b) => differs(GENERATION, a, b), confirms: () => false },
  { field: BIRTH_DATE, holds: birthsConflict, confirms: (a, b) => agrees(BIRTH_DATE, a, b) },
  { field: GIVEN, holds: (a, b) => differs(GIVEN, a, b) && !shareTaxId(a, b), confirms: confirmsGiven },
  { field: TAX_ID, holds: (a, b) => differs(TAX_ID, a, b) && !isSame(BIRTH_DATE, a, b), confirms: shareTaxId },
  { field: ADDRESS, holds: sitesConflict, confirms: (a, b) => agrees(ADDRESS, a, b) },
];

export function conflictBetween(a: Profile, b: Profile): Field | undefined {
  for (const { field, holds } of CONFLICTS) if (holds(a, b)) return field;
  return undefined;
}

/** Records with one signature stand for each other when entities are held against each other. */
export function signatureOf(record: Profile): number {
  const person = mix(
    mix(record.given.hash(), record.generation.hash()),
    mix(record.birthDate.hash(), record.taxId.hash()),
  );
  return record.isPerson ? person : mix(person, mix(record.house.hash(), record.street.hash()));
}

function someConfirms(records: readonly Profile[], other: Profile, { confirms }: Conflict): boolean {
  for (const record of records) if (confirms(record, other)) return true;
  return false;
}

function groupsConflict(left: readonly Profile[], right: readonly Profile[], conflict: Conflict): boolean {
  let found = false;
  for (const a of left) {
    for (const b of right) {
      if (!conflict.holds(a, b)) continue;
      // One record's stray value does not outweigh its mates' agreement.
      if (someConfirms(left, b, conflict) || someConfirms(right, a, conflict)) return false;
      found = true;
    }
  }
  return found;
}

/** The field in which two whole entities conflict, if any. */
export function conflictBetweenGroups(left: readonly Profile[], right: readonly Profile[]): Field | undefined {
  return CONFLICTS.find((conflict) => groupsConflict(left, right, conflict))?.field;
}
