/**
 * Features are: the collection's kind (one byte); the length of each slot (one byte each); the slots' folded text; and
 * then, for each other column, its name's length (one byte), its value's length (two), its name and its value.
 */
export const SLOTS = [
  "given",
  "givenSound",
  "middle",
  "nickname",
  "family",
  "familySound",
  "generation",
  "sexByTitle",
  "sex",
  "birthDate",
  "age",
  "taxId",
  "emails",
  "phones",
  "house",
  "street",
  "direction",
  "unit",
  "building",
  "city",
  "postalCode",
  "organization",
  "organizationSound",
] as const;
export type Slot = (typeof SLOTS)[number];

/** Text past these limits is no evidence. All are in bytes but the counts `listItems`, `columns` and `words`. */
export const LIMITS = {
  slot: 160,
  listItems: 4,
  columns: 24,
  columnName: 32,
  columnValue: 600,
  words: 96,
  features: 4096,
} as const;

export const COLUMN_HEADER = 3;
