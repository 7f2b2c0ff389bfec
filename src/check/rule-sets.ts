import { standardizeAddress } from "../fields/address/standardize-address.js";
import { dateOrderIn } from "../fields/date/date-order.js";
import type { DateOrder } from "../fields/date/date-readings.js";
import { standardizeBirthDate } from "../fields/date/standardize-birth-date.js";
import { standardizeEmail } from "../fields/email/standardize-email.js";
import { phoneticKeysOf } from "../fields/name/phonetic-keys.js";
import { standardizeName } from "../fields/name/standardize-name.js";
import { standardizeOrganization } from "../fields/organization/standardize-organization.js";
import type { FieldOutcomes, Question } from "../fields/outcome.js";
import { standardizePhone } from "../fields/phone/standardize-phone.js";
import type { FieldValues, StandardField } from "../fields/standard-fields.js";
import { standardizeTaxId } from "../fields/tax-id/standardize-tax-id.js";
import type { Findings, KeptFinding } from "../knowledge/outside/consultation.js";
import type { CollectionKind } from "../match/identity.js";
import type { ReferenceIndex } from "../reference/reference-index.js";
import { verifyAddress } from "../reference/verify-address.js";
import type { Answers, Parsed } from "./cleaned.js";
import type { Kind } from "./plan.js";

export type CleanOptions = {
  answers?: Answers;
  reference?: ReferenceIndex;
  /** Overrides the country's order of day and month. */
  dateOrder?: DateOrder;
  /** Adds Soundex, NYSIIS and double-metaphone keys to the parsed name. */
  phonetic?: boolean;
  /** What outside services told this job. */
  findings?: Findings;
  /** What they said of this record earlier. */
  kept?: readonly KeptFinding[];
  today?: Date;
};

export type RuleContext = {
  collectionKind: CollectionKind;
  country: string;
  /** The key of the unit's leading field. */
  fieldKey: string;
  options: CleanOptions;
};

/** What a rule set made of one unit. */
export type Reading = {
  fields: FieldOutcomes<StandardField>;
  parsed: Parsed[Kind];
  /** A single value's form for matching. */
  evidence?: string;
  questions: readonly Question[];
};

export type RuleSet = (input: FieldValues, context: RuleContext) => Reading;

const NO_QUESTIONS: readonly Question[] = [];
const listed = (question: Question | undefined) => (question ? [question] : NO_QUESTIONS);

export const RULE_SETS: Record<Kind, RuleSet> = {
  name(input, { options }) {
    const { parsed, fields } = standardizeName(input);
    return { fields, parsed: options.phonetic ? withSounds(parsed) : parsed, questions: NO_QUESTIONS };
  },

  address(input, { country, options }) {
    const standard = standardizeAddress(input, country);
    const { fields, parsed, questions } = options.reference ? verifyAddress(standard, options.reference) : standard;
    return { fields, parsed, questions };
  },

  organization({ organization = "" }) {
    const { outcome, parsed } = standardizeOrganization(organization);
    return { fields: { organization: outcome }, parsed, evidence: outcome.output, questions: NO_QUESTIONS };
  },

  email({ email = "" }) {
    const { outcome, parsed, evidence, question } = standardizeEmail(email);
    return { fields: { email: outcome }, parsed, evidence, questions: listed(question) };
  },

  phone({ phone = "" }, { country }) {
    const { outcome, parsed, evidence } = standardizePhone(phone, country);
    return { fields: { phone: outcome }, parsed, evidence, questions: NO_QUESTIONS };
  },

  birthDate({ birthDate = "" }, { country, options }) {
    const order = options.dateOrder ?? dateOrderIn(country);
    const { outcome, parsed, evidence, question } = standardizeBirthDate(birthDate, order, options.today ?? new Date());
    return { fields: { birthDate: outcome }, parsed, evidence, questions: listed(question) };
  },

  taxId({ taxId = "" }, { collectionKind, country, fieldKey }) {
    const holder = collectionKind === "person" ? "person" : "organization";
    const { outcome, parsed, evidence } = standardizeTaxId(taxId, { country, holder, fieldKey });
    return { fields: { taxId: outcome }, parsed, evidence, questions: NO_QUESTIONS };
  },
};

function withSounds(name: NonNullable<Parsed["name"]>): Parsed["name"] {
  const phonetic: NonNullable<typeof name.phonetic> = {};
  if (name.given) phonetic.given = phoneticKeysOf(name.given);
  if (name.family) phonetic.family = phoneticKeysOf(name.family);
  return { ...name, phonetic };
}
