import { z } from "zod";
import { Name } from "../collections/settings.js";
import { SystemName } from "../master/ids.js";
import { Problem } from "../problem.js";
import { PUBLIC_LIMITS } from "./rate-limits.js";

/** Each role may do all that the ones before it may. */
export const ROLES = ["public", "till", "agent", "steward", "admin"] as const;
export type Role = (typeof ROLES)[number];

const Origin = z
  .string()
  .refine(
    (text) => URL.canParse(text) && new URL(text).origin === text,
    "must be an origin such as https://example.org",
  );

export const Grant = z
  .strictObject({
    role: z.enum(ROLES),
    name: z.string().max(200).optional().meta({ description: "What the key is for." }),
    collections: z.array(Name).optional().meta({ description: "The only collections that it may use." }),
    origins: z.array(Origin).optional().meta({ description: "The only web origins that may use it." }),
    system: SystemName.optional().meta({ description: "The source system of every record that it stores." }),
    requestsPerMinute: z
      .int()
      .min(1)
      .optional()
      .meta({
        description: `For each replica. Unless set: ${PUBLIC_LIMITS.perKey} for a public key, and no limit for others.`,
      }),
    requestsPerMinutePerAddress: z
      .int()
      .min(1)
      .optional()
      .meta({
        description: `Likewise, from one client address. Unless set: ${PUBLIC_LIMITS.perAddress} for a public key.`,
      }),
  })
  .meta({ id: "Grant", example: { role: "till", name: "Store 12", system: "pos" } });
export type Grant = z.infer<typeof Grant>;

/** Who is asking: a key's id and what it was granted. */
export type Actor = Grant & { id: string };

export const hasRole = ({ role }: Actor, least: Role) => ROLES.indexOf(role) >= ROLES.indexOf(least);

export const mayUse = ({ collections }: Actor, collection: string) => collections?.includes(collection) ?? true;

export function requireRole(actor: Actor, least: Role): void {
  if (!hasRole(actor, least))
    throw new Problem("forbidden", `This needs the role ${least}; the key's is ${actor.role}.`);
}
