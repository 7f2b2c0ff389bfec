import { z } from "zod";
import type { Cleaned, FieldValue, FlatRecord } from "../check/cleaned.js";
import type { Engine, Prepared } from "../check/engine.js";
import { CheckResult, Duplicate, isNewRecord, Stored } from "../check/result.js";
import type { DateOrder } from "../fields/date/date-readings.js";
import type { Reason } from "../fields/outcome.js";
import { DATE_ORDER_ADVICE } from "./date-tally.js";
import type { BatchRow } from "./survey.js";

export const RowError = z
  .object({
    code: z.string().meta({ description: "Stable. New codes may appear.", example: "row.cell_count" }),
    message: z.string(),
    line: z.int().optional(),
    text: z.string().optional().meta({ description: "The row as it stands in the file, up to 1,000 characters." }),
  })
  .meta({ id: "RowError", description: "Why a row was neither checked nor stored." });
export type RowError = z.infer<typeof RowError>;

const DuplicateRow = Duplicate.pick({ decision: true, probability: true, weight: true }).extend({
  row: z.int(),
  id: z.string().optional(),
});

export const ResultLine = z
  .object({
    row: z.int().meta({ description: "Counted from 1, without the header and empty rows." }),
    id: z.string().optional(),
    ...CheckResult.shape,
    duplicates: z.array(Duplicate),
    stored: Stored.optional(),
    existing: z.object({ recordId: z.string(), entityId: z.string() }).optional().meta({
      description: "In a check: the stored record with this id, which an import would replace. It is no duplicate.",
    }),
    duplicateRows: z
      .array(DuplicateRow)
      .optional()
      .meta({ description: "In a check job: like rows of the same file." }),
    golden: CheckResult.shape.record.optional().meta({ description: "On request: its entity's golden record." }),
    error: RowError.optional(),
  })
  .meta({ id: "ResultLine" });
export type ResultLine = z.infer<typeof ResultLine>;

export const SummaryLine = ResultLine.pick({
  row: true,
  id: true,
  verdict: true,
  record: true,
  stored: true,
  golden: true,
  error: true,
}).meta({ id: "SummaryLine", description: "A line with `detail=summary`." });

/** A row's result before the master data is consulted. */
export type CleanedLine = Cleaned & Pick<ResultLine, "row" | "id" | "error">;

export type RowSettings = { system?: string; dateOrder?: DateOrder };

const ORDER_ASSUMED = "date.order_assumed";
const AMBIGUOUS_IN_DOMAIN = "value.ambiguous_date";
const FILE_ORDERS = {
  dmy: { code: "date.order_of_file", message: "The day was read first, as in the rest of the file." },
  mdy: { code: "date.order_of_file", message: "The month was read first, as in the rest of the file." },
} satisfies Record<DateOrder, Reason>;

export function rejectedLine(
  { row, id, record }: Pick<BatchRow, "row" | "id" | "record">,
  error: RowError,
  knowledgeBase: Cleaned["knowledgeBase"],
): ResultLine {
  const nothing = { fields: {}, parsed: {}, prompts: [], unchecked: Object.keys(record), quality: 0, knowledgeBase };
  return { row, id, verdict: "reject", record, ...nothing, duplicates: [], error };
}

/** Cleans a row as a single check would. A row with an error has no `prepared`. */
export function cleanRow(
  engine: Engine,
  row: BatchRow,
  { dateOrder }: RowSettings,
): { line: CleanedLine; prepared?: Prepared } {
  if (row.error) {
    const { name, version } = engine.spec.cleaning.knowledge;
    return { line: rejectedLine(row, row.error, { name, version }) };
  }
  const prepared = engine.prepare(row.record, { dateOrder });
  explainDateOrder(prepared.cleaned, dateOrder);
  return { line: { row: row.row, id: row.id, ...prepared.cleaned }, prepared };
}

/** A single record's dates follow its country, but a file has an order of its own, and an option to set it. */
function explainDateOrder({ fields }: Cleaned, order: DateOrder | undefined): void {
  for (const field of Object.values(fields)) {
    if (field.reasons.some(doubtsDateOrder)) field.reasons = field.reasons.map((reason) => inFile(reason, order));
  }
}

function doubtsDateOrder({ code }: Reason): boolean {
  return code === ORDER_ASSUMED || code === AMBIGUOUS_IN_DOMAIN;
}

function inFile(reason: Reason, order: DateOrder | undefined): Reason {
  const { code, message } = reason;
  if (code === AMBIGUOUS_IN_DOMAIN) return { code, message: `${message} ${DATE_ORDER_ADVICE}` };
  if (code !== ORDER_ASSUMED) return reason;
  return order ? FILE_ORDERS[order] : { code, message: `${message} ${DATE_ORDER_ADVICE}` };
}

export function memberOf<Value>(members: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(members, name) ? members[name] : undefined;
}

/** The record as it came, from its row or from its result. */
export function sourceOf({ record, fields }: { record: FlatRecord; fields?: Cleaned["fields"] }): FlatRecord {
  if (!fields) return record;
  const typed = (name: string, cleaned: FieldValue) => (memberOf(fields, name) ?? { source: cleaned }).source;
  return Object.fromEntries(Object.entries(record).map(([name, cleaned]) => [name, typed(name, cleaned)]));
}

/** The stored record that a row became, would replace, or matches. */
export function counterpartOf({ stored, existing, duplicates }: ResultLine) {
  return stored ?? existing ?? duplicates.find(({ decision }) => decision === "match");
}

/** How a row stands to the master data. A row with an error, or an erased id, has no standing. */
export type Standing = "matched" | "possible" | "new";

export function standingOfStored(stored: Stored): Standing | undefined {
  if (stored.outcome === "suppressed") return undefined;
  if (stored.outcome === "linked" || !isNewRecord(stored)) return "matched";
  return stored.outcome === "review" ? "possible" : "new";
}

export function standingOf({ error, stored, existing, duplicates }: ResultLine): Standing | undefined {
  if (error) return undefined;
  if (stored) return standingOfStored(stored);
  if (existing || duplicates.some(({ decision }) => decision === "match")) return "matched";
  return duplicates.length > 0 ? "possible" : "new";
}
