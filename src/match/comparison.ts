import { z } from "zod";

export const Evidence = z
  .object({
    field: z.string(),
    level: z.string().meta({ description: "How the values relate. New levels may appear." }),
    weight: z.number().meta({ description: "In bits: each one doubles the odds of a match." }),
  })
  .meta({ id: "Evidence" });
export type Evidence = z.infer<typeof Evidence>;

export const Comparison = z
  .object({
    decision: z.enum(["match", "possible", "different"]),
    probability: z.number(),
    weight: z.number().meta({ description: "The prior plus the evidence's weights: log2 of the odds of a match." }),
    prior: z.number(),
    evidence: z.array(Evidence),
  })
  .meta({ id: "Comparison" });
export type Comparison = z.infer<typeof Comparison>;

export const weightOf = (probability: number) => Math.log2(probability / (1 - probability));
export const probabilityOf = (weight: number) => 1 / (1 + 2 ** -weight);
