import type { CollectionKind } from "../identity.js";
import { AGE, BIRTH_DATE, BIRTH_YEAR } from "./birth-date.js";
import { CODE } from "./codes.js";
import type { Field } from "./field.js";
import { EMAIL, PHONE, TAX_ID } from "./identifiers.js";
import { FAMILY, GENERATION, GIVEN, MIDDLE, TITLE } from "./names.js";
import { EMPLOYER, ORGANIZATION } from "./organizations.js";
import { ADDRESS, CITY, POSTAL_CODE } from "./places.js";
import { TEXT } from "./texts.js";

const CONTACT = [TAX_ID, PHONE, EMAIL, POSTAL_CODE, CITY, ADDRESS];

/** Cheap and weighty comparisons come first, so that a hopeless pair is dropped before the dear ones. */
export const FIELDS: Record<CollectionKind, readonly Field[]> = {
  person: [BIRTH_DATE, BIRTH_YEAR, AGE, ...CONTACT, FAMILY, GIVEN, MIDDLE, GENERATION, TITLE, ORGANIZATION, EMPLOYER],
  organization: [...CONTACT, ORGANIZATION],
  generic: [BIRTH_DATE, ...CONTACT, CODE, TEXT],
};
