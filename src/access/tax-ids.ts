import { LRUCache } from "lru-cache";
import { standardFieldOf } from "../check/binding.js";
import type { FlatRecord } from "../check/cleaned.js";
import type { Cleaner } from "../check/cleaner.js";

const SHOWN_CHARACTERS = 4;
/** With fewer digits, a tax id field holds a word such as "unknown", which is no secret elsewhere in the record. */
const FEWEST_DIGITS = 5;
const MOST_FIELD_NAMES = 2000;
const CHARACTER = /[\p{L}\p{N}]/gu;
const BEFORE_LAST_SHOWN = new RegExp(`[\\p{L}\\p{N}](?=(?:[^\\p{L}\\p{N}]*[\\p{L}\\p{N}]){${SHOWN_CHARACTERS}})`, "gu");
/** No name, address, phone or date is written like a Social Security number. */
const SSN_SHAPE = /(?<![\d-])\d{3}-\d\d-\d{4}(?![\d-])/g;

/** `standard` is any other standard field; `free` is one that may hold anything, such as a part number. */
type FieldKind = "taxId" | "standard" | "free";

const kindsByCleaner = new WeakMap<Cleaner, LRUCache<string, FieldKind>>();

function kindsOf(cleaner: Cleaner): LRUCache<string, FieldKind> {
  const known = kindsByCleaner.get(cleaner);
  if (known) return known;
  const kinds = new LRUCache<string, FieldKind>({
    max: MOST_FIELD_NAMES,
    memoMethod(name) {
      const { field, base } = cleaner.bindingOf(name);
      // A field called `ssn` is secret even where a mapping or a domain has switched its checks off.
      if ((field ?? base ?? standardFieldOf(name)) === "taxId") return "taxId";
      return field ? "standard" : "free";
    },
  });
  kindsByCleaner.set(cleaner, kinds);
  return kinds;
}

export const maskedTaxId = (taxId: string) => taxId.replace(BEFORE_LAST_SHOWN, "*");

const folded = (character: string) => character.normalize("NFKC").toUpperCase().charAt(0);
const compactOf = (text: string) => (text.match(CHARACTER) ?? []).map(folded).join("");

/** The tax ids that some forms of one record hold, as bare letters and digits. */
export function taxIdsIn(forms: readonly FlatRecord[], cleaner: Cleaner): string[] {
  const kinds = kindsOf(cleaner);
  const ids = new Set<string>();
  for (const form of forms) {
    for (const [name, value] of Object.entries(form)) {
      const kind = kinds.memo(name);
      if (kind === "taxId") ids.add(compactOf(String(value)));
      else if (kind === "standard") for (const id of String(value).match(SSN_SHAPE) ?? []) ids.add(compactOf(id));
    }
  }
  return [...ids].filter((id) => id.replace(/\D/g, "").length >= FEWEST_DIGITS);
}

/** Masks each of `ids` wherever a text or number holds it, however it is punctuated. */
export function maskedWithin<Value>(value: Value, ids: readonly string[]): Value | string {
  if (typeof value !== "string" && typeof value !== "number") return value;
  const text = String(value);
  const compact = compactOf(text);
  const hidden = new Set<number>();
  for (const id of ids) {
    for (let at = compact.indexOf(id); at >= 0; at = compact.indexOf(id, at + id.length)) {
      for (let i = 0; i < id.length - SHOWN_CHARACTERS; i++) hidden.add(at + i);
    }
  }
  let position = 0;
  return hidden.size === 0 ? value : text.replace(CHARACTER, (character) => (hidden.has(position++) ? "*" : character));
}

/** A record with its tax ids masked, in their own fields and in any other that repeats one. */
export function withMaskedTaxIds(record: FlatRecord, cleaner: Cleaner, otherForms: FlatRecord[] = []): FlatRecord {
  const kinds = kindsOf(cleaner);
  const ids = taxIdsIn([record, ...otherForms], cleaner);
  if (ids.length === 0 && !Object.keys(record).some((name) => kinds.memo(name) === "taxId")) return record;
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => {
      const isTaxId = value !== null && kinds.memo(name) === "taxId";
      return [name, isTaxId ? maskedTaxId(String(value)) : maskedWithin(value, ids)];
    }),
  );
}
