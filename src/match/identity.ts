import type { AddressParts } from "../fields/address/parsed-address.js";
import type { ParsedName } from "../fields/name/parsed-name.js";

export const COLLECTION_KINDS = ["person", "organization", "generic"] as const;
export type CollectionKind = (typeof COLLECTION_KINDS)[number];

/**
 * What a cleaned record says about who or what it is. Placeholders and shipping recipients are left out. A value that
 * is invalid but may still be evidence (a phone number with no area code, 30 February) is in.
 */
export type Identity = {
  name?: ParsedName;
  /** In an organization collection its name; otherwise the person's employer, or a firm typed as a name. */
  organization?: string;
  /** The record's own address, never a shipping one. */
  address?: AddressParts;
  /** E.164 where valid, else the digits. */
  phones: string[];
  emails: string[];
  /** YYYY-MM-DD, which need not be a real day; or YYYY. */
  birthDate?: string;
  /** Letters and digits only. */
  taxId?: string;
  /** Every other filled field, cleaned, by domain name or by the caller's name in lower-case letters and digits. */
  others: Map<string, string>;
};
