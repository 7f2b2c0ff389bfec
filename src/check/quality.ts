import type { FieldOutcome } from "../fields/outcome.js";
import { OPTIONAL_FIELDS } from "../fields/placeholder.js";
import { type Cell, isBlank, outputOf } from "./cell.js";
import type { Prompt } from "./cleaned.js";

const SCORES: Record<FieldOutcome["status"], number> = {
  correct: 1,
  corrected: 1,
  new: 0.8,
  suggested: 0.5,
  invalid: 0,
};
/** A gap is better than a wrong value, which would be acted on. */
const EMPTY_SCORE = 0.25;

/** The mean score of the checked fields, from 0 to 100; or, if none is checked, the share of fields filled. */
export function qualityOf(cells: Cell[], prompts: Prompt[]): number {
  const asked = new Set(prompts.map(({ field }) => field));
  let total = 0;
  let count = 0;
  for (const cell of cells) {
    const score = scoreOf(cell, asked);
    if (score === undefined) continue;
    total += score;
    count += 1;
  }
  if (count > 0) return Math.round((100 * total) / count);
  const filled = cells.filter((cell) => !isBlank(outputOf(cell)));
  return Math.round((100 * filled.length) / Math.max(cells.length, 1));
}

function scoreOf({ column, outcome, isSetAside }: Cell, asked: Set<string>): number | undefined {
  if (!outcome) return undefined;
  if (outcome.status === "invalid" || isSetAside) return 0;
  if (outcome.output === "") {
    const isExpected = column.group === undefined && !(column.field && OPTIONAL_FIELDS.has(column.field));
    return isExpected ? EMPTY_SCORE : undefined;
  }
  if (asked.has(column.name)) return SCORES.suggested;
  return outcome.status === "corrected" ? outcome.confidence : SCORES[outcome.status];
}
