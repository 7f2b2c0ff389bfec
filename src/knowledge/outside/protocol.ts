import { z } from "zod";
import { MAX_VALUE_LENGTH } from "../document.js";

const Text = z.string().max(MAX_VALUE_LENGTH);

export const OutsideService = z
  .strictObject({
    url: z.url({ protocol: /^https?$/, abort: true }).refine((text) => {
      const { username, password } = new URL(text);
      return username === "" && password === "";
    }, "Put credentials in `authorization`, not in the URL"),
    authorization: z
      .string()
      .regex(/^[ -~]{1,4096}$/)
      .optional()
      .meta({ description: "Sent as the Authorization header, and never shown again." }),
    timeoutMs: z.int().min(10).max(60_000).default(5000),
    cacheSeconds: z.int().min(0).max(86_400).default(3600),
  })
  .meta({ id: "OutsideService" });
export type OutsideService = z.infer<typeof OutsideService>;

export const Finding = z.discriminatedUnion("status", [
  z.object({ value: Text, status: z.enum(["correct", "unknown", "invalid"]) }),
  z.object({ value: Text, status: z.literal("corrected"), output: Text.min(1), confidence: z.number().min(0).max(1) }),
  z.object({ value: Text, status: z.literal("suggested"), suggestions: z.array(Text).min(1).max(10) }),
]);
/** What a service says of one value. */
export type Finding = z.infer<typeof Finding>;

export const ServiceReply = z.object({ results: z.array(Finding) });
