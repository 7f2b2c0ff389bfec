import { z } from "zod";
import { FieldOutcome } from "../fields/outcome.js";
import { STANDARD_FIELDS } from "../fields/standard-fields.js";
import { ValueCount } from "./counts.js";
import { PLAIN_TYPES } from "./guess-type.js";

const Share = z.number().min(0).max(1);

export const FieldProfile = z
  .object({
    name: z.string(),
    boundTo: z.string().optional().meta({ description: "Its domain or standard field. Absent if it is unchecked." }),
    type: z.enum([...STANDARD_FIELDS, ...PLAIN_TYPES]).meta({ description: "A guess from the values alone." }),
    filled: z.int(),
    completeness: Share,
    distinct: z.int(),
    uniqueness: Share.meta({ description: "Distinct values among the filled ones." }),
    exact: z.boolean().meta({ description: "If not, `distinct` is an estimate and top values' counts may be low." }),
    length: z.object({ min: z.int(), max: z.int() }),
    statuses: z.record(FieldOutcome.shape.status, z.int()),
    reasons: z.array(ValueCount),
    topValues: z.array(ValueCount),
    masks: z.array(ValueCount),
    patterns: z.array(ValueCount),
    suspectedDefaults: z.array(ValueCount),
  })
  .meta({ id: "FieldProfile" });
export type FieldProfile = z.infer<typeof FieldProfile>;

export const MatchingProfile = z
  .object({
    entitySizes: z.array(z.object({ size: z.int(), entities: z.int() })),
    weights: z
      .array(z.object({ from: z.number(), matched: z.int(), possible: z.int() }))
      .meta({ description: "Pairs by match weight, in bands that start at `from`." }),
  })
  .meta({ id: "MatchingProfile" });
export type MatchingProfile = z.infer<typeof MatchingProfile>;

export const ProfileReport = z
  .object({
    records: z.int(),
    verdicts: z.object({ accept: z.int(), confirm: z.int(), reject: z.int() }),
    quality: z.number().meta({ description: "The mean of the records' scores." }),
    fields: z.array(FieldProfile),
    proposedFields: z.record(z.string(), z.string()).meta({ description: "A mapping for the unchecked fields." }),
    matching: MatchingProfile.optional().meta({ description: "For a collection, not a file." }),
  })
  .meta({ id: "ProfileReport" });
export type ProfileReport = z.infer<typeof ProfileReport>;
