import { z } from "zod";
import type { CleanedLine } from "./result-line.js";

const Counts = z.record(z.string(), z.int());

export const Summary = z
  .object({
    verdicts: Counts.meta({ example: { accept: 950, confirm: 30, reject: 20 } }),
    reasons: Counts.meta({ description: "Fields, or unreadable rows, by reason code." }),
    matches: Counts.meta({
      description: "Rows that are `new`, `matched` or `possible`; in a check job also `inFile`.",
      example: { new: 800, matched: 170, possible: 10 },
    }),
    outcomes: Counts.meta({ description: "What became of each stored row.", example: { created: 800, linked: 170 } }),
  })
  .meta({ id: "Summary" });
export type Summary = z.infer<typeof Summary>;

export function emptySummary(): Summary {
  return {
    verdicts: { accept: 0, confirm: 0, reject: 0 },
    reasons: {},
    matches: { new: 0, matched: 0, possible: 0 },
    outcomes: {},
  };
}

/** The names are the service's own codes, never a user's text. */
export function count(counts: Record<string, number>, name: string | undefined, more = 1): void {
  if (name !== undefined) counts[name] = (counts[name] ?? 0) + more;
}

export function summaryOf(lines: readonly CleanedLine[]): Summary {
  const summary = emptySummary();
  for (const { verdict, error, fields } of lines) {
    count(summary.verdicts, verdict);
    count(summary.reasons, error?.code);
    for (const { reasons } of Object.values(fields)) for (const { code } of reasons) count(summary.reasons, code);
  }
  return summary;
}

export function sumOf(...summaries: Summary[]): Summary {
  const sum = emptySummary();
  for (const summary of summaries) {
    for (const part of Summary.keyof().options) {
      for (const [name, more] of Object.entries(summary[part])) count(sum[part], name, more);
    }
  }
  return sum;
}
