import type { FlatRecord } from "../check/cleaned.js";
import type { Cleaner } from "../check/cleaner.js";
import type { CheckResult, Duplicate, FullResult, MaskedDuplicate } from "../check/result.js";
import { standardizeName } from "../fields/name/standardize-name.js";
import { type Actor, hasRole } from "./grant.js";
import { maskedWithin, taxIdsIn, withMaskedTaxIds } from "./tax-ids.js";

const SHOWN_DIGITS = 4;

/** A master record as this key may read it: below steward, tax ids show only their last characters. */
export function discloseRecord(record: FlatRecord, cleaner: Cleaner, actor: Actor, otherForms?: FlatRecord[]) {
  return hasRole(actor, "steward") ? record : withMaskedTaxIds(record, cleaner, otherForms);
}

/** The result of a record that was made partly from `stored` forms, whose tax ids it would otherwise echo. */
export function discloseMerged<Result extends CheckResult>(
  result: Result,
  stored: FlatRecord[],
  cleaner: Cleaner,
  actor: Actor,
): Result {
  const ids = hasRole(actor, "steward") ? [] : taxIdsIn(stored, cleaner);
  if (ids.length === 0) return result;
  const { record, fields, parsed, groups, prompts } = result;
  const echoes = JSON.stringify({ record, fields, parsed, groups, prompts });
  const masked = JSON.parse(echoes, (_name, value) => maskedWithin(value, ids));
  return { ...result, ...masked };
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
  const { entityId, decision } = duplicate;
  const record = withMaskedTaxIds(duplicate.record, cleaner);
  if (!hasRole(actor, "agent")) return { entityId, decision, label: labelOf(record, cleaner) };
  return { ...duplicate, record };
}

/** Withholds what a key that may consult the master data may not see of it. */
export function disclose(result: FullResult, cleaner: Cleaner, actor: Actor): CheckResult {
  if (result.duplicates.length === 0 || hasRole(actor, "steward")) return result;
  return { ...result, duplicates: result.duplicates.map((duplicate) => discloseDuplicate(duplicate, cleaner, actor)) };
}
