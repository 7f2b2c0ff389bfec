import { z } from "zod";
import { countryCodeOf } from "../fields/country/country.js";
import { COLLECTION_KINDS } from "../match/identity.js";

/** The name of a collection, a knowledge base or a reference set. */
export const Name = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,99}$/, "must be up to 100 letters, digits, dots, hyphens or underscores");

export const CollectionSettings = z
  .strictObject({
    kind: z.enum(COLLECTION_KINDS).default("person"),
    country: z
      .string()
      .toUpperCase()
      .refine((code) => countryCodeOf(code) === code, "must be an ISO 3166-1 alpha-2 code, such as US or GB")
      .default("US")
      .meta({ description: "Assumed where a record names none." }),
    knowledgeBase: Name.default("contacts"),
    fields: z.record(z.string(), z.string()).default({}).meta({
      description: "Your field names, mapped to standard fields (`shipping.postalCode`) or to domains.",
    }),
  })
  .meta({ id: "CollectionSettings", example: { kind: "person", country: "US", fields: { cust_nm: "name" } } });
export type CollectionSettings = z.infer<typeof CollectionSettings>;
