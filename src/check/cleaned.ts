import { z } from "zod";
import { ParsedAddress } from "../fields/address/parsed-address.js";
import { ParsedBirthDate } from "../fields/date/standardize-birth-date.js";
import { ParsedEmail } from "../fields/email/standardize-email.js";
import { ParsedName } from "../fields/name/parsed-name.js";
import { FieldOutcome } from "../fields/outcome.js";
import { ParsedPhone } from "../fields/phone/standardize-phone.js";
import { ParsedTaxId } from "../fields/tax-id/standardize-tax-id.js";

export const FieldValue = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export type FieldValue = z.infer<typeof FieldValue>;

/** Callers choose the keys, so `__proto__` and `constructor` are field names like any other. */
export type FlatRecord = Record<string, FieldValue>;

/** The chosen option's id, by prompt id. */
export type Answers = Record<string, string>;

const PhoneticKeys = z
  .object({ soundex: z.string(), nysiis: z.string(), doubleMetaphone: z.array(z.string()) })
  .meta({ id: "PhoneticKeys" });

const NameSounds = z
  .object({ given: PhoneticKeys.optional(), family: PhoneticKeys.optional() })
  .meta({ description: "Only on request." });

export const Parsed = z
  .object({
    name: ParsedName.extend({ phonetic: NameSounds.optional() }).optional(),
    organization: ParsedName.optional(),
    address: ParsedAddress.optional(),
    email: ParsedEmail.optional(),
    phone: ParsedPhone.optional(),
    birthDate: ParsedBirthDate.optional(),
    taxId: ParsedTaxId.optional(),
  })
  .meta({ id: "Parsed", description: "A member for each kind of data present." });
export type Parsed = z.infer<typeof Parsed>;

export const Prompt = z
  .object({
    id: z.string(),
    field: z.string(),
    kind: z.enum(["choose", "confirm", "provide"]).meta({ description: "New kinds may appear." }),
    question: z.string(),
    optional: z.boolean().optional().meta({ description: "Set on prompts from master data; they change no verdict." }),
    options: z.array(z.object({ id: z.string(), label: z.string(), values: z.record(z.string(), z.string()) })),
  })
  .meta({ id: "Prompt" });
export type Prompt = z.infer<typeof Prompt>;

export const Cleaned = z.object({
  verdict: z.enum(["accept", "confirm", "reject"]),
  record: z.record(z.string(), FieldValue).meta({ description: "Cleaned, in the caller's own fields." }),
  fields: z.record(z.string(), FieldOutcome.extend({ source: FieldValue }).meta({ id: "FieldResult" })),
  parsed: Parsed,
  groups: z.record(z.string(), Parsed).optional(),
  prompts: z.array(Prompt),
  unchecked: z.array(z.string()),
  quality: z.int().min(0).max(100),
  knowledgeBase: z.object({ name: z.string(), version: z.int() }),
});
/** A check's result before the master data is consulted. */
export type Cleaned = z.infer<typeof Cleaned>;
