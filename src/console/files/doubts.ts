import type { FlatRecord, ResultLine } from "../../client/index.js";

export type Choice = { label: string; values: Record<string, string> };

/** A value that the firewall would not change unasked. Rows with the same value and choices share one `id`. */
export type Doubt = { id: string; field: string; value: string; why: string; choices: Choice[] };

export function doubtsOf({ fields, prompts }: Pick<ResultLine, "fields" | "prompts">): Doubt[] {
  return Object.entries(fields).flatMap(([field, { source, suggestions, reasons }]) => {
    const prompt = prompts.find((asked) => asked.field === field && !asked.optional);
    const offered =
      prompt?.options.filter(({ id }) => id !== "keep").map(({ label, values }) => ({ label, values })) ?? [];
    const choices = offered.length > 0 ? offered : suggestions.map((label) => ({ label, values: { [field]: label } }));
    if (choices.length === 0) return [];
    const why = prompt?.question ?? reasons.at(-1)?.message ?? "";
    return { id: JSON.stringify([field, source, choices]), field, value: String(source ?? ""), why, choices };
  });
}

/** The row as it came, with the approved choices made. */
export function rowWith(line: ResultLine, approved: ReadonlyMap<string, Choice>): FlatRecord {
  const row = new Map(Object.entries(line.record));
  for (const [field, { source, status, reasons }] of Object.entries(line.fields)) {
    // A date stays as it was read: the order of its day and month was a fact about the first file.
    const isReadDate = status !== "invalid" && reasons.some(({ code }) => code.startsWith("date."));
    if (!isReadDate) row.set(field, source);
  }
  const chosen = doubtsOf(line).flatMap(({ id }) => Object.entries(approved.get(id)?.values ?? {}));
  return Object.fromEntries([...row, ...chosen]);
}
