import { z } from "zod";

const sources = z.array(z.string()).meta({ description: "Source systems, most trusted first." });

const Strategy = z.enum(["best", "mostFrequent", "mostRecent", "longest", "mostComplete", "sourcePriority"]);

export const SurvivorshipRule = z
  .strictObject({ strategy: Strategy, sources: sources.optional() })
  .refine((rule) => rule.strategy !== "sourcePriority" || rule.sources?.length, {
    path: ["sources"],
    message: "sourcePriority needs a list of sources",
  });
export type SurvivorshipRule = z.infer<typeof SurvivorshipRule>;

export const SurvivorshipRules = z
  .strictObject({
    default: SurvivorshipRule.optional(),
    fields: z.record(z.string(), SurvivorshipRule).optional().meta({
      description: "By standard field or column. An address's parts survive together, under `address`.",
    }),
    wholeRecord: SurvivorshipRule.optional().meta({ description: "Takes every value from the one record it picks." }),
  })
  .meta({ id: "SurvivorshipRules" });
export type SurvivorshipRules = z.infer<typeof SurvivorshipRules>;
