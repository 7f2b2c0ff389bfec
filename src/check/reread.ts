import type { ParsedName } from "../fields/name/parsed-name.js";
import { type Cell, outputOf } from "./cell.js";
import type { Collection } from "./plan.js";
import type { CleanOptions } from "./rule-sets.js";
import { type Draft, type Finding, standardize } from "./standardize.js";

/**
 * Reads the parts again after a knowledge base has changed standard fields, so that its synonyms count in matching.
 * The fields' outputs stand: the rule sets may only object to them.
 */
export function reread(draft: Draft, changed: Set<Cell>, collection: Collection, options: CleanOptions): Draft {
  const earlier = new Map(
    draft.findings.flatMap((finding) => finding.cells.map((cell) => [cell.column.name, finding])),
  );
  const texts = draft.cells.map((cell) => [cell.column.name, textToRead(cell, earlier.get(cell.column.name))]);
  const again = standardize(Object.fromEntries(texts), collection, options);

  const cellsAgain = new Map(again.cells.map((cell) => [cell.column.name, cell]));
  for (const cell of changed) {
    const { outcome } = cellsAgain.get(cell.column.name) ?? {};
    if (outcome?.status === "invalid" && cell.outcome && cell.outcome.status !== "invalid") {
      cell.outcome = {
        ...outcome,
        output: cell.outcome.output,
        reasons: [...cell.outcome.reasons, ...outcome.reasons],
      };
    }
  }
  for (const finding of again.findings) keepTokens(finding, earlier.get(finding.cells[0]?.column.name ?? ""));

  const changedNames = new Set([...changed].map(({ column }) => column.name));
  const stillOpen = new Set(again.prompts.map(({ id }) => id));
  const prompts = draft.prompts.filter(({ id, field }) => stillOpen.has(id) || !changedNames.has(field));
  return { cells: draft.cells, findings: again.findings, prompts };
}

/** A domain may write a date in an order that would be misread, so the rule set's own form is read instead. */
function textToRead(cell: Cell, finding: Finding | undefined): string {
  const output = outputOf(cell);
  const standardDate = finding?.reading.parsed && finding.reading.fields.birthDate;
  return standardDate && output !== "" ? standardDate.output : output;
}

/** Tokens are the input as typed, not as the knowledge base rewrote it. */
function keepTokens({ reading }: Finding, earlier: Finding | undefined): void {
  const typed = earlier?.reading.parsed;
  if (typed && "tokens" in typed && reading.parsed) {
    reading.parsed = { ...reading.parsed, tokens: typed.tokens } as ParsedName;
  }
}
