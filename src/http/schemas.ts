import { z } from "@hono/zod-openapi";
import type { FlatRecord } from "../check/cleaned.js";
import { recordFault } from "../check/record-limits.js";
import { Name } from "../collections/settings.js";

export const CollectionParams = z.object({ name: Name.meta({ example: "contacts" }) });

/** An id in a path. PostgreSQL's text cannot hold NUL, and no id has a control character. */
export const PathId = z.string().regex(/^\P{Cc}{1,400}$/u, "is not an id");

/** Checked in place, since copying it through zod would drop a field named `__proto__`. */
export const RecordInput = z
  .custom<FlatRecord>()
  .check(({ value, issues }) => {
    const message = recordFault(value);
    if (message) issues.push({ code: "custom", message, input: value });
  })
  .openapi("Record", {
    type: "object",
    description: "A flat record in your own field names, of up to 64 KB and 1,000 fields.",
    additionalProperties: { type: ["string", "number", "boolean", "null"] },
    example: { name: "BOB DIXON", address: "100 Main Street", zip: "22314", phone: "(703) 555 0142" },
  });

export const IdempotencyHeader = z.object({
  "idempotency-key": z.string().min(1).max(255).optional().meta({
    description: "A retry with the same key and body gets the first success's reply, for 30 days.",
  }),
});
