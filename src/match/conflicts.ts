import { BIRTH_DATE, BIRTH_YEAR, yearsApart } from "./compare/birth-date.js";
import { CODE } from "./compare/codes.js";
import { type Field, levelOf } from "./compare/field.js";
import { EMAIL, PHONE, TAX_ID } from "./compare/identifiers.js";
import { GENERATION, GIVEN, MIDDLE, TITLE } from "./compare/names.js";
import { ORGANIZATION } from "./compare/organizations.js";
import { ADDRESS } from "./compare/places.js";
import { TEXT } from "./compare/texts.js";
import { overlap } from "./compare/word-overlap.js";
import type { Model } from "./model.js";
import type { Profile } from "./profile.js";

/** A clear difference that no typo, nickname or stronger identifier explains. Training never changes these. */
export type Conflict = {
  field: Field;
  /** Set where it is more often an error than a second entity, so that a record which fits both sides still joins one. */
  isOftenError?: boolean;
  /** False for a record that can be in no such conflict. */
  concerns: (record: Profile) => boolean;
  holds: (a: Profile, b: Profile) => boolean;
  /** Whether `a` confirms the value of `b`, being no vaguer than it: William confirms Bill, but Pat not Patricia. */
  confirms: (a: Profile, b: Profile) => boolean;
};

const LEAST_GENERATION_GAP = 14;
const LEAST_TEXT_OVERLAP = 0.25;

export const level = (field: Field, a: Profile, b: Profile) => field.levels[levelOf(field, a, b)];
const differs = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.id === "different";
const isSame = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.agreement === "exact";
const agrees = (field: Field, a: Profile, b: Profile) => level(field, a, b)?.agreement !== undefined;

export function shareTaxId(a: Profile, b: Profile): boolean {
  const id = level(TAX_ID, a, b)?.id;
  return id === "same" || id === "typo";
}

function confirmsGiven(a: Profile, b: Profile): boolean {
  const id = level(GIVEN, a, b)?.id;
  if (id === "nickname") return a.givenName?.spells !== undefined;
  if (id === "shortened" || id === "kindred") return a.given.length >= Math.min(b.given.length, 4);
  if (id === "swapped") return a.family.length > 0 && b.family.length > 0;
  return (id !== undefined && id !== "initial" && id !== "different") || shareTaxId(a, b);
}

const shareEmail = (a: Profile, b: Profile) => agrees(EMAIL, a, b);

function birthsConflict(a: Profile, b: Profile): boolean {
  const id = (level(BIRTH_DATE, a, b) ?? level(BIRTH_YEAR, a, b))?.id;
  if (id !== "different" && id !== "two_typos") return false;
  // A parent and child may share a name and a mailbox too.
  const isExplained = yearsApart(a, b) < LEAST_GENERATION_GAP && (id === "two_typos" || shareEmail(a, b));
  return !isExplained && !shareTaxId(a, b);
}

/** Something that a parent and child of one name would not share. */
export const sharePersonalDetail = (a: Profile, b: Profile) =>
  agrees(BIRTH_DATE, a, b) || shareEmail(a, b) || shareTaxId(a, b);

const FAR_APART = new Set(["same_street", "same_postal_code", "same_area", "different"]);

/** People move, but one name at two addresses is usually two branches, even where they share a switchboard. */
function sitesConflict(a: Profile, b: Profile): boolean {
  if (!a.isOrganization || !b.isOrganization || !FAR_APART.has(level(ADDRESS, a, b)?.id ?? "")) return false;
  return !shareTaxId(a, b) && !(isSame(PHONE, a, b) && isSame(ORGANIZATION, a, b));
}

function organizationsConflict(a: Profile, b: Profile): boolean {
  const isPersonAndFirm = (a.isPerson && b.isOrganization) || (a.isOrganization && b.isPerson);
  return (isPersonAndFirm || differs(ORGANIZATION, a, b)) && !shareTaxId(a, b);
}

/** Without this, a catalogue would chain into one entity, each item being much like the next. */
const textsConflict = (a: Profile, b: Profile) =>
  overlap(a.allWords, b.allWords) < LEAST_TEXT_OVERLAP && !agrees(CODE, a, b);

const ALWAYS: readonly Conflict[] = [
  {
    field: TITLE,
    concerns: TITLE.has,
    holds: (a, b) => differs(TITLE, a, b) && !shareTaxId(a, b),
    confirms: (a, b) => agrees(TITLE, a, b),
  },
  { field: GENERATION, concerns: GENERATION.has, holds: (a, b) => differs(GENERATION, a, b), confirms: () => false },
  {
    field: BIRTH_DATE,
    concerns: BIRTH_YEAR.has,
    holds: birthsConflict,
    confirms: (a, b) => (BIRTH_YEAR.has(a) && BIRTH_YEAR.has(b) && !birthsConflict(a, b)) || shareTaxId(a, b),
  },
  {
    field: TAX_ID,
    concerns: TAX_ID.has,
    holds: (a, b) => differs(TAX_ID, a, b) && !agrees(BIRTH_DATE, a, b),
    confirms: (a, b) => shareTaxId(a, b) || agrees(BIRTH_DATE, a, b),
  },
  {
    field: ORGANIZATION,
    concerns: (record) => record.isPerson || record.isOrganization,
    holds: organizationsConflict,
    confirms: (a, b) =>
      (a.isPerson && b.isPerson) || (level(ORGANIZATION, a, b) !== undefined && !differs(ORGANIZATION, a, b)),
  },
  {
    field: ADDRESS,
    concerns: (record) => record.isOrganization,
    holds: sitesConflict,
    confirms: (a, b) => agrees(ADDRESS, a, b),
  },
  {
    field: CODE,
    concerns: (record) => record.kind === "generic",
    holds: (a, b) => level(CODE, a, b)?.id === "variant",
    confirms: (a, b) => isSame(CODE, a, b),
  },
  {
    field: TEXT,
    concerns: (record) => record.kind === "generic" && TEXT.has(record),
    holds: textsConflict,
    confirms: () => false,
  },
];

const givenNamesConflict = (a: Profile, b: Profile) => differs(GIVEN, a, b) && !shareTaxId(a, b);

const AMONG_RELATIVES: readonly Conflict[] = [
  { field: GIVEN, concerns: GIVEN.has, holds: givenNamesConflict, confirms: confirmsGiven },
  {
    field: MIDDLE,
    concerns: MIDDLE.has,
    holds: (a, b) => differs(MIDDLE, a, b) && !sharePersonalDetail(a, b),
    confirms: (a, b) => agrees(MIDDLE, a, b) || sharePersonalDetail(a, b),
  },
  ...ALWAYS,
];

/** A collection without relatives has no twins, so there a birth date explains another given name. */
const WITHOUT_RELATIVES: readonly Conflict[] = [
  {
    field: GIVEN,
    concerns: GIVEN.has,
    isOftenError: true,
    holds: (a, b) => givenNamesConflict(a, b) && !agrees(BIRTH_DATE, a, b),
    confirms: (a, b) => confirmsGiven(a, b) || agrees(BIRTH_DATE, a, b),
  },
  ...ALWAYS,
];

/** Within one catalogue, two codes are two items. Two catalogues may each have their own. */
const OWN_CODES: Conflict = {
  field: CODE,
  concerns: CODE.has,
  holds: (a, b) => differs(CODE, a, b),
  confirms: (a, b) => agrees(CODE, a, b),
};

export function conflictsOf({ kind, hasRelatives, linkingBonus }: Model): readonly Conflict[] {
  if (kind === "generic") return linkingBonus > 0 ? ALWAYS : [...ALWAYS, OWN_CODES];
  return hasRelatives ? AMONG_RELATIVES : WITHOUT_RELATIVES;
}

export function conflictBetween(conflicts: readonly Conflict[], a: Profile, b: Profile): Field | undefined {
  for (const { field, concerns, holds } of conflicts) if (concerns(a) && concerns(b) && holds(a, b)) return field;
  return undefined;
}
