export const NAME_FIELDS = ["name", "title", "firstName", "middleName", "lastName", "suffix"] as const;
export const ADDRESS_FIELDS = ["address", "address2", "address3", "city", "region", "postalCode", "country"] as const;
export const STANDARD_FIELDS = [
  ...NAME_FIELDS,
  "organization",
  ...ADDRESS_FIELDS,
  "email",
  "phone",
  "birthDate",
  "taxId",
] as const;

export type NameField = (typeof NAME_FIELDS)[number];
export type AddressField = (typeof ADDRESS_FIELDS)[number];
export type StandardField = (typeof STANDARD_FIELDS)[number];

/** Text by standard field. A key is present when the caller has that field, even if it is empty. */
export type FieldValues<Field extends string = StandardField> = Partial<Record<Field, string>>;
