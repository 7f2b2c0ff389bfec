/** Reads groups of words, divided by commas or lines. */
export function groups(table: string): string[][] {
  return table
    .trim()
    .split(/\s*[,\n]\s*/)
    .map((group) => group.split(" "));
}

/** Reads groups of `STANDARD VARIANT VARIANT` into the standard form of each word. */
export function forms(table: string): ReadonlyMap<string, string> {
  return new Map(groups(table).flatMap((group) => group.map((word) => [word, group[0] ?? word] as const)));
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
