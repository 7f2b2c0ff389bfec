import { z } from "zod";

export const DEFAULT_CUT_OFFS = { match: 0.9, possible: 0.2 } as const;

const probability = z.number().gt(0).lt(1);
const field = z.string().min(1).max(100).meta({ description: "A standard field, or the name of another column." });
const agreement = z.enum(["exact", "similar"]).optional().meta({ description: "`exact` unless given." });

export const MatchRule = z
  .strictObject({
    name: z.string().min(1).max(100),
    prerequisites: z.array(z.strictObject({ field, agreement })).max(20).optional(),
    fields: z
      .array(z.strictObject({ field, agreement, weight: z.number().gt(0).max(100) }))
      .max(20)
      .optional(),
    minimumScore: z.number().gt(0).max(100).optional().meta({ description: "A percentage; 100 unless given." }),
  })
  .refine((rule) => rule.prerequisites?.length || rule.fields?.length, "A rule needs fields or prerequisites.")
  .refine(
    ({ fields }) => !fields?.length || Math.abs(fields.reduce((sum, { weight }) => sum + weight, 0) - 100) < 0.1,
    "The weights of a rule's fields must add up to 100.",
  )
  .meta({ id: "MatchRule" });
export type MatchRule = z.infer<typeof MatchRule>;

export const MatchPolicy = z
  .strictObject({
    match: probability.optional().meta({ description: "The least probability of a match; 0.9 unless given." }),
    possible: probability.optional().meta({ description: "The least probability worth a review; 0.2 unless given." }),
    ignore: z.array(field).max(200).optional().meta({ description: "Fields and columns that are no evidence." }),
    unknownColumns: z.boolean().optional().meta({ description: "`false` switches every unknown column off." }),
    rules: z.array(MatchRule).max(50).optional().meta({ description: "A pair that passes any rule is a match." }),
    rulesOnly: z.boolean().optional().meta({ description: "Pairs that pass no rule are at most possible duplicates." }),
  })
  .refine(
    ({ match = DEFAULT_CUT_OFFS.match, possible = 0 }) => possible <= match,
    "The `possible` cut-off must not be above the `match` cut-off.",
  )
  .meta({ id: "MatchPolicy" });
export type MatchPolicy = z.infer<typeof MatchPolicy>;
