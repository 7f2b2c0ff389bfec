import { distance } from "fastest-levenshtein";

const SHORTEST_MISSPELLING = 5;
const SHORTEST_WITH_TWO_SLIPS = 10;
const LONGEST_NAME = 80;

/** A name without its case, accents, spacing or punctuation, for look-up. */
export function placeKey(name: string): string {
  const upper = name.toUpperCase();
  if (/^[A-Z\d]*$/.test(upper)) return upper;
  return upper
    .normalize("NFKD")
    .replaceAll("&", "AND")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Reads a table of `VALUE name/name`, with entries divided by commas or lines, into values by their names' keys. */
export function namesTable(table: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const entry of table.trim().split(/\s*[,\n]\s*/)) {
    const gap = entry.indexOf(" ");
    for (const name of entry.slice(gap + 1).split("/")) values.set(placeKey(name), entry.slice(0, gap));
  }
  return values;
}

function differsByOneSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** Whether `typed` is a slip or two of the fingers away from `name`. Short words never are. */
export function isMisspelling(typed: string, name: string): boolean {
  if (typed.length > LONGEST_NAME || Math.min(typed.length, name.length) < SHORTEST_MISSPELLING) return false;
  const allowed = name.length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1;
  if (Math.abs(typed.length - name.length) > allowed) return false;
  const edits = distance(typed, name);
  return edits <= allowed || (edits === 2 && differsByOneSwap(typed, name));
}

/** The value whose name `key` misspells, if there is only one such value. */
export function valueOfMisspelt(key: string, values: ReadonlyMap<string, string>): string | undefined {
  // A number beside a name is information, not a slip.
  if (/\d/.test(key)) return undefined;
  let found: string | undefined;
  for (const [name, value] of values) {
    if (value === found || !isMisspelling(key, name)) continue;
    if (found !== undefined) return undefined;
    found = value;
  }
  return found;
}
