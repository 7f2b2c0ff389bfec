import { BIRTH_DATE, BIRTH_YEAR, yearsApart } from "../compare/birth-date.js";
import { EMAIL } from "../compare/identifiers.js";
import { FAMILY, GENERATION, GIVEN, MIDDLE, TITLE } from "../compare/names.js";
import type { Profile } from "../profile.js";
import { agrees, differs, level, sharePersonalDetail, shareTaxId } from "./agreement.js";
import type { Conflict } from "./conflicts.js";

const LEAST_GENERATION_GAP = 14;
/** Shorter forms, such as Pat and Jo, stand for too many names. */
const LEAST_TELLING_LENGTH = 4;

function confirmsGiven(a: Profile, b: Profile): boolean {
  const id = level(GIVEN, a, b)?.id;
  if (id === "nickname") return a.givenName?.spells !== undefined;
  if (id === "shortened" || id === "kindred") return a.given.length >= Math.min(b.given.length, LEAST_TELLING_LENGTH);
  if (id === "swapped") return FAMILY.has(a) && FAMILY.has(b);
  return (id !== undefined && id !== "initial" && id !== "different") || taxIdExplainsName(a, b);
}

/** A tax id explains one difference but not two: a couple, or a firm's staff, may all give the same number. */
function taxIdExplainsName(a: Profile, b: Profile): boolean {
  if (!shareTaxId(a, b) || differs(BIRTH_DATE, a, b)) return false;
  return agrees(BIRTH_DATE, a, b) || !differs(FAMILY, a, b);
}

function birthsConflict(a: Profile, b: Profile): boolean {
  const id = (level(BIRTH_DATE, a, b) ?? level(BIRTH_YEAR, a, b))?.id;
  if (id !== "different" && id !== "two_typos") return false;
  // A parent and child may share a name and a mailbox too.
  const isExplained = yearsApart(a, b) < LEAST_GENERATION_GAP && (id === "two_typos" || agrees(EMAIL, a, b));
  return !isExplained && !shareTaxId(a, b);
}

const ALWAYS: readonly Conflict[] = [
  { field: GENERATION, concerns: GENERATION.has, holds: (a, b) => differs(GENERATION, a, b), confirms: () => false },
  {
    field: TITLE,
    concerns: TITLE.has,
    holds: (a, b) => differs(TITLE, a, b) && !shareTaxId(a, b),
    confirms: (a, b) => agrees(TITLE, a, b),
  },
  {
    field: BIRTH_DATE,
    concerns: BIRTH_YEAR.has,
    holds: birthsConflict,
    confirms: (a, b) => (BIRTH_YEAR.has(a) && BIRTH_YEAR.has(b) && !birthsConflict(a, b)) || shareTaxId(a, b),
  },
];

export const AMONG_RELATIVES: readonly Conflict[] = [
  {
    field: GIVEN,
    concerns: GIVEN.has,
    holds: (a, b) => differs(GIVEN, a, b) && !taxIdExplainsName(a, b),
    confirms: confirmsGiven,
  },
  ...ALWAYS,
  {
    field: MIDDLE,
    concerns: MIDDLE.has,
    holds: (a, b) => differs(MIDDLE, a, b) && !sharePersonalDetail(a, b),
    confirms: (a, b) => agrees(MIDDLE, a, b) || sharePersonalDetail(a, b),
  },
];

const areOnePerson = (a: Profile, b: Profile) => agrees(BIRTH_DATE, a, b) || shareTaxId(a, b);

/** A collection without relatives has no twins, so there a birth date explains another given name. */
export const WITHOUT_RELATIVES: readonly Conflict[] = [
  ...ALWAYS,
  {
    field: GIVEN,
    concerns: GIVEN.has,
    isOftenError: true,
    holds: (a, b) => differs(GIVEN, a, b) && !areOnePerson(a, b),
    confirms: (a, b) => confirmsGiven(a, b) || areOnePerson(a, b),
  },
];
