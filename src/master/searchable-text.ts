import { withMaskedTaxIds } from "../access/tax-ids.js";
import type { FlatRecord } from "../check/cleaned.js";
import type { Cleaner } from "../check/cleaner.js";

const LAST_TEN_DIGITS = /((\d{3})((\d{3})(\d{4})))\b/;

/** Meilisearch finds only a word's start, and people search by a number's end. */
const partsOfPhone = (phone: string) => LAST_TEN_DIGITS.exec(phone)?.slice(1) ?? [];

/** What free-text search may find a cleaned record by. Tax ids are left out, since most keys may not see them. */
export function searchableTextOf(record: FlatRecord, cleaner: Cleaner): string {
  return Object.entries(withMaskedTaxIds(record, cleaner))
    .flatMap(([name, value]) => {
      const { field } = cleaner.bindingOf(name);
      if (value === null || value === "" || field === "taxId") return [];
      return field === "phone" ? [value, ...partsOfPhone(String(value))] : [value];
    })
    .join(" ")
    .toWellFormed();
}
