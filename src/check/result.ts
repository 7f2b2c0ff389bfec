import { z } from "zod";
import { Comparison } from "../match/comparison.js";
import { Cleaned, FieldValue } from "./cleaned.js";

const decision = z.enum(["match", "possible"]);

export const Duplicate = Comparison.extend({
  entityId: z.string(),
  recordId: z.string(),
  decision,
  record: z.record(z.string(), FieldValue),
}).meta({ id: "Duplicate" });
export type Duplicate = z.infer<typeof Duplicate>;

export const MaskedDuplicate = z
  .object({ entityId: z.string(), decision, label: z.string().meta({ example: "R. Dixon, phone ending 0142" }) })
  .meta({ id: "MaskedDuplicate", description: "All that a till sees of a duplicate." });
export type MaskedDuplicate = z.infer<typeof MaskedDuplicate>;

export const CheckResult = Cleaned.extend({
  duplicates: z.array(z.union([Duplicate, MaskedDuplicate])).meta({ description: "Best first, one for each entity." }),
  duplicatesUnavailable: z.literal(true).optional().meta({
    description: "Present only while the database is away. `duplicates` is then empty, because none were looked up.",
  }),
}).meta({ id: "CheckResult" });
/** A check's result as its caller may see it. */
export type CheckResult = z.infer<typeof CheckResult>;

/** A check's result before anything is withheld. */
export type FullResult = Cleaned & { duplicates: Duplicate[] };

export const Stored = z
  .object({
    recordId: z.string(),
    entityId: z.string().nullable().meta({ description: "Null only when the outcome is `suppressed`." }),
    outcome: z
      .enum(["created", "linked", "review", "updated", "unchanged", "stale", "suppressed"])
      .meta({ description: "New outcomes may appear." }),
  })
  .meta({ id: "Stored" });
export type Stored = z.infer<typeof Stored>;

export const StoreResult = CheckResult.extend({ stored: Stored }).meta({ id: "StoreResult" });
export type StoreResult = z.infer<typeof StoreResult>;

export const isNewRecord = ({ outcome }: Stored) =>
  outcome === "created" || outcome === "linked" || outcome === "review";
