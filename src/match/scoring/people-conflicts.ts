import { AGE, BIRTH_DATE, BIRTH_YEAR, GENERATION_GAP, yearsApart } from "../compare/birth-date.js";
import { EMAIL } from "../compare/identifiers.js";
import { FAMILY, GENERATION, GIVEN, MIDDLE, TITLE } from "../compare/names.js";
import type { Model } from "../model.js";
import type { Profile } from "../profile.js";
import { agrees, differs, level, sharePersonalDetail, shareTaxId } from "./agreement.js";
import type { Conflict } from "./conflicts.js";
import { areTwoNamesHere, mayBeRelatives } from "./twins.js";

/** Shorter forms, such as Pat and Jo, stand for too many names. */
const LEAST_TELLING_LENGTH = 4;

export function confirmsGiven(a: Profile, b: Profile): boolean {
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
  const isExplained = yearsApart(a, b) < GENERATION_GAP && (id === "two_typos" || agrees(EMAIL, a, b));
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
  {
    field: AGE,
    concerns: AGE.has,
    holds: (a, b) => differs(AGE, a, b) && !shareTaxId(a, b),
    confirms: (a, b) => agrees(AGE, a, b) || shareTaxId(a, b),
  },
];

const areTwoPeople = (a: Profile, b: Profile) =>
  (differs(GIVEN, a, b) || areTwoNamesHere(a, b)) && !taxIdExplainsName(a, b);

const AMONG_RELATIVES: readonly Conflict[] = [
  {
    field: GIVEN,
    concerns: GIVEN.has,
    holds: areTwoPeople,
    confirms: (a, b) => confirmsGiven(a, b) && !areTwoPeople(a, b),
  },
  ...ALWAYS,
  {
    field: MIDDLE,
    concerns: MIDDLE.has,
    holds: (a, b) => differs(MIDDLE, a, b) && !sharePersonalDetail(a, b),
    confirms: (a, b) => agrees(MIDDLE, a, b) || sharePersonalDetail(a, b),
  },
];

/** Where given names are not reliable, a birth date may explain another one. */
export function peopleConflicts(givenNames: Model["givenNames"]): readonly Conflict[] {
  if (givenNames === "reliable") return AMONG_RELATIVES;
  const areOnePerson = (a: Profile, b: Profile) =>
    (agrees(BIRTH_DATE, a, b) && !mayBeRelatives(givenNames, a, b)) || shareTaxId(a, b);
  const misnamed: Conflict = {
    field: GIVEN,
    concerns: GIVEN.has,
    isOftenError: true,
    holds: (a, b) => differs(GIVEN, a, b) && !areOnePerson(a, b),
    confirms: (a, b) => confirmsGiven(a, b) || areOnePerson(a, b),
  };
  return [...ALWAYS, misnamed];
}
