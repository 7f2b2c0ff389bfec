import { BIRTH_DATE } from "../compare/birth-date.js";
import { CODE } from "../compare/codes.js";
import type { Field } from "../compare/field.js";
import { PHONE, TAX_ID } from "../compare/identifiers.js";
import { ORGANIZATION, sitesId } from "../compare/organizations.js";
import { ADDRESS } from "../compare/places.js";
import { TEXT } from "../compare/texts.js";
import { areVariants } from "../compare/variants.js";
import { overlap } from "../compare/word-overlap.js";
import type { Model } from "../model.js";
import type { Profile } from "../profile.js";
import { agrees, differs, isSame, level, shareTaxId } from "./agreement.js";
import { peopleConflicts } from "./people-conflicts.js";

/** A clear difference that no typo, nickname or stronger identifier explains. No weight of evidence outweighs it. */
export type Conflict = {
  field: Field;
  /** Set where it is more often an error than a second entity: a record that fits both sides still joins one. */
  isOftenError?: boolean;
  /** False for a record that can be in no such conflict. */
  concerns: (record: Profile) => boolean;
  holds: (a: Profile, b: Profile) => boolean;
  /** Whether `a` confirms the value of `b`, being no vaguer than it: William confirms Bill, but Pat not Patricia. */
  confirms: (a: Profile, b: Profile) => boolean;
};

const LEAST_TEXT_OVERLAP = 0.25;
const FAR_APART = new Set(["same_street", "same_postal_code", "same_area", "different"]);

const TAX_IDS: Conflict = {
  field: TAX_ID,
  concerns: TAX_ID.has,
  holds: (a, b) => differs(TAX_ID, a, b) && !agrees(BIRTH_DATE, a, b),
  confirms: (a, b) => shareTaxId(a, b) || agrees(BIRTH_DATE, a, b),
};

/** Tenants share an address and a switchboard, and an owner shares both with her shop. */
const ORGANIZATIONS: Conflict = {
  field: ORGANIZATION,
  concerns: (record) => record.isPerson || record.isOrganization,
  holds: (a, b) => (a.isPerson !== b.isPerson || differs(ORGANIZATION, a, b)) && !shareTaxId(a, b),
  confirms: (a, b) =>
    (a.isPerson && b.isPerson) || (a.isOrganization && b.isOrganization && !differs(ORGANIZATION, a, b)),
};

const LEAST_BRANCHES = 3;

const isChain = (record: Profile) => record.frequencies.holders(sitesId(record)) >= LEAST_BRANCHES;

/** A firm takes its phone number along, but a chain's branches may all give the same one. */
const hasMoved = (a: Profile, b: Profile) => isSame(PHONE, a, b) && isSame(ORGANIZATION, a, b) && !isChain(a);

/** People move, but one name at two addresses is usually two branches. */
const SITES: Conflict = {
  field: ADDRESS,
  concerns: (record) => record.isOrganization,
  holds: (a, b) => FAR_APART.has(level(ADDRESS, a, b)?.id ?? "") && !shareTaxId(a, b) && !hasMoved(a, b),
  confirms: (a, b) => agrees(ADDRESS, a, b),
};

/** Without this, a catalogue would chain into one entity, each item being much like the next. */
const TEXTS: Conflict = {
  field: TEXT,
  concerns: TEXT.has,
  holds: (a, b) => overlap(a.allWords, b.allWords) < LEAST_TEXT_OVERLAP && !agrees(CODE, a, b),
  confirms: () => false,
};

const VARIANTS: Conflict = {
  field: TEXT,
  concerns: TEXT.has,
  holds: (a, b) => areVariants(a.allWords, b.allWords),
  confirms: () => false,
};

const codesAt = (levels: readonly (string | undefined)[]): Conflict => ({
  field: CODE,
  concerns: CODE.has,
  holds: (a, b) => levels.includes(level(CODE, a, b)?.id),
  confirms: (a, b) => agrees(CODE, a, b),
});

export function conflictsOf({ kind, givenNames, linkingBonus }: Model): readonly Conflict[] {
  // Within one catalogue, two codes are two items. Two catalogues may each have their own.
  if (kind === "generic" && linkingBonus > 0) return [TAX_IDS, codesAt(["variant"]), TEXTS];
  if (kind === "generic") return [TAX_IDS, codesAt(["variant", "different"]), TEXTS, VARIANTS];
  return [TAX_IDS, ORGANIZATIONS, SITES, ...peopleConflicts(givenNames)];
}

export function conflictBetween(conflicts: readonly Conflict[], a: Profile, b: Profile): Field | undefined {
  for (const { field, concerns, holds } of conflicts) if (concerns(a) && concerns(b) && holds(a, b)) return field;
  return undefined;
}
