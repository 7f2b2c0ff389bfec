import { z } from "zod";
import { tokensOf } from "../outcome.js";

const part = z.string().optional();

/** Each part in the postal service's standard form. */
export const AddressParts = z.object({
  houseNumber: part,
  preDirectional: part,
  streetName: part,
  streetType: part,
  postDirectional: part,
  unitType: part,
  unitNumber: part,
  poBox: part,
  city: part,
  region: part,
  postalCode: part,
  country: part.meta({ description: "ISO 3166-1 alpha-2." }),
  other: part.meta({ description: "The rest: recipient, building, account number." }),
});
export type AddressParts = z.infer<typeof AddressParts>;

export const ParsedAddress = AddressParts.extend({
  verification: z.enum(["confirmed", "ambiguous", "unconfirmed", "uncovered"]),
  county: part.meta({ description: "From the reference data, once confirmed." }),
  latitude: z.number().optional(),
  longitude: z.number().optional(),
  tokens: tokensOf(["poBoxType", ...AddressParts.keyof().options]),
}).meta({ id: "ParsedAddress" });
export type ParsedAddress = z.infer<typeof ParsedAddress>;
