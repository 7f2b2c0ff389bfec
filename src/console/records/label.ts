import type { FlatRecord } from "../session/client.js";
import { textOf } from "./value.js";

const NAME_FIELD = /^(?:(?:full|first|given|last|family|sur|customer|company)[ _-]?)?name$|^organization$|^company$/i;
const FALLBACK_VALUES = 2;

/** What to call a record in a list: its name, or else its first values. */
export function labelOf(record: FlatRecord): string {
  const filled = Object.entries(record).filter(([, value]) => textOf(value) !== "");
  const own = filled.filter(([field]) => field === "name");
  const names = own.length > 0 ? own : filled.filter(([field]) => NAME_FIELD.test(field));
  const shown = names.length > 0 ? names : filled.slice(0, FALLBACK_VALUES);
  return shown.map(([, value]) => value).join(" ") || "An empty record";
}
