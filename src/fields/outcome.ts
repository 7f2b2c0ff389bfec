import { z } from "zod";
import type { FieldValues, StandardField } from "./standard-fields.js";

export const Reason = z
  .object({
    code: z.string().meta({ description: "Stable. New codes may appear.", example: "name.cased" }),
    message: z.string().meta({ description: "Fit to show to a customer." }),
  })
  .meta({ id: "Reason" });
export type Reason = z.infer<typeof Reason>;

export const FieldOutcome = z.object({
  output: z.string(),
  status: z.enum(["correct", "corrected", "suggested", "new", "invalid"]),
  confidence: z.number().min(0).max(1),
  reasons: z.array(Reason),
  suggestions: z.array(z.string()).meta({ description: "Never applied unasked." }),
});
/** What a rule set made of one field. */
export type FieldOutcome = z.infer<typeof FieldOutcome>;

export type FieldOutcomes<Field extends string> = Partial<Record<Field, FieldOutcome>>;

/** A value that is settled: correct if it is what was typed, else corrected. */
export function settled(source: string, output: string, reasons: Reason[], confidence = 1): FieldOutcome {
  return { output, status: output === source ? "correct" : "corrected", confidence, reasons, suggestions: [] };
}

/** A value that is kept, with the likelier ones offered beside it. */
export function suggested(output: string, suggestions: string[], reasons: Reason[], confidence: number): FieldOutcome {
  return { output, status: "suggested", confidence, reasons, suggestions };
}

/** A value that cannot be right. It is kept as typed. */
export function invalid(source: string, reason: Reason, suggestions: string[] = []): FieldOutcome {
  return { output: source, status: "invalid", confidence: 0, reasons: [reason], suggestions };
}

export function tokensOf<const Labels extends readonly [string, ...string[]]>(labels: Labels) {
  return z
    .array(z.object({ text: z.string(), label: z.enum(labels) }))
    .meta({ description: "The input as typed, in order, each piece labelled with its part." });
}

/**
 * Something only the customer can settle, in standard field names. The check turns it into a prompt: it adds the
 * option `keep`, renames the fields to the caller's, and applies a chosen option's values before cleaning again.
 */
export type Question = {
  id: string;
  field: StandardField;
  kind: "choose" | "confirm" | "provide";
  question: string;
  options: { id: string; label: string; values: FieldValues }[];
};
