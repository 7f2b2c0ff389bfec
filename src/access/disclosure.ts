import type { FlatRecord } from "../check/cleaned.js";
import type { Cleaner } from "../check/cleaner.js";
import type { CheckResult, Duplicate, FullResult, MaskedDuplicate } from "../check/result.js";
import { standardizeName } from "../fields/name/standardize-name.js";
import { type Actor, hasRole } from "./grant.js";

const SHOWN_DIGITS = 4;

export const maskedTaxId = (taxId: string) => taxId.replace(/[\p{L}\p{N}](?=(?:[^\p{L}\p{N}]*[\p{L}\p{N}]){4})/gu, "*");

/** A master record as this key may read it: below steward, tax ids show only their last characters. */
export function discloseRecord(record: FlatRecord, cleaner: Cleaner, actor: Actor): FlatRecord {
  if (hasRole(actor, "steward")) return record;
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => {
      const isTaxId = value !== null && cleaner.bindingOf(name).field === "taxId";
      return [name, isTaxId ? maskedTaxId(String(value)) : value];
    }),
  );
}

/** Enough for a cashier to ask "Is that you?". */
function labelOf(record: FlatRecord, cleaner: Cleaner): string {
  const { name, firstName, lastName, organization, phone } = cleaner.standardValuesOf(record);
  const { parsed } = standardizeName(name ? { name } : { firstName: firstName ?? "", lastName: lastName ?? "" });
  const [initial] = parsed.given ?? "";
  const person = [initial && `${initial}.`, parsed.family].filter(Boolean).join(" ");
  const who = parsed.kind === "organization" ? name : person || organization;
  const ending = phone
    ?.replace(/\s*(x|ext).*$/i, "")
    .replace(/\D/g, "")
    .slice(-SHOWN_DIGITS);
  return [who || "A record on file", ending && `phone ending ${ending}`].filter(Boolean).join(", ");
}

function discloseDuplicate(duplicate: Duplicate, cleaner: Cleaner, actor: Actor): Duplicate | MaskedDuplicate {
  const { entityId, decision, record } = duplicate;
  if (!hasRole(actor, "agent")) return { entityId, decision, label: labelOf(record, cleaner) };
  return { ...duplicate, record: discloseRecord(record, cleaner, actor) };
}

/** Withholds what a key that may consult the master data may not see of it. */
export function disclose(result: FullResult, cleaner: Cleaner, actor: Actor): CheckResult {
  if (result.duplicates.length === 0 || hasRole(actor, "steward")) return result;
  return { ...result, duplicates: result.duplicates.map((duplicate) => discloseDuplicate(duplicate, cleaner, actor)) };
}
