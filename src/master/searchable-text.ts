import { withMaskedTaxIds } from "../access/tax-ids.js";
import type { FlatRecord } from "../check/cleaned.js";
import type { Cleaner } from "../check/cleaner.js";

/** What free-text search may find a cleaned record by. Tax ids are left out, since most keys may not see them. */
export function searchableTextOf(record: FlatRecord, cleaner: Cleaner): string {
  return Object.entries(withMaskedTaxIds(record, cleaner))
    .flatMap(([name, value]) =>
      value === null || value === "" || cleaner.bindingOf(name).field === "taxId" ? [] : [value],
    )
    .join(" ")
    .toWellFormed();
}
