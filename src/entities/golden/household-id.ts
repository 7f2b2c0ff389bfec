import { hash } from "node:crypto";
import type { FlatRecord } from "../../check/cleaned.js";
import type { CollectionSettings } from "../../collections/settings.js";
import { standardizeAddress } from "../../fields/address/standardize-address.js";
import { ADDRESS_FIELDS, type FieldValues } from "../../fields/standard-fields.js";
import { foldCompact } from "../../match/text/fold.js";
import { codeKey } from "../../reference/place.js";

const ID_DIGITS = 16;

export function addressFieldsOf(values: FlatRecord): FieldValues {
  return Object.fromEntries(ADDRESS_FIELDS.flatMap((field) => (values[field] ? [[field, String(values[field])]] : [])));
}

/**
 * A household is the people of one family name at one door: the address alone would join a tower's tenants, and a
 * house's past and present ones. The id follows from the golden record, so nothing needs keeping in step.
 */
export function householdIdOf(golden: FlatRecord, collectionId: number, settings: CollectionSettings): string | null {
  if (settings.kind !== "person" || !golden.lastName || !golden.address) return null;
  const { parsed } = standardizeAddress(addressFieldsOf(golden), settings.country);
  const { houseNumber, preDirectional, streetName, postDirectional, unitNumber, poBox, postalCode, city } = parsed;
  const place = postalCode ? codeKey(postalCode, parsed.country ?? settings.country) : city;
  if (!place || !((houseNumber && streetName) || poBox)) return null;
  const door = streetName ? [houseNumber, preDirectional, streetName, postDirectional, unitNumber] : [poBox];
  const key = [String(golden.lastName), place, ...door].map(foldCompact).join();
  return `H${hash("sha256", `${collectionId}:${key}`).slice(0, ID_DIGITS)}`;
}
