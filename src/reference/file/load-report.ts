import { z } from "zod";

const Skipped = z.object({
  code: z.string().meta({ description: "Stable. New codes may appear.", example: "row.no_number" }),
  count: z.int(),
  message: z.string().meta({ description: "About the first such row.", example: "Line 12 has no house number." }),
});
export type Skipped = z.infer<typeof Skipped>;

export const LoadReport = z.object({
  count: z.int().meta({ description: "Distinct points and ranges.", example: 35_584 }),
  points: z.int(),
  ranges: z.int(),
  country: z.string().meta({ example: "US" }),
  skipped: z.array(Skipped).meta({ description: "The rows that were left out, by cause." }),
  notes: z.array(z.string()),
});
export type LoadReport = z.infer<typeof LoadReport>;
