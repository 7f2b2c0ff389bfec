import { z } from "zod";
import { STANDARD_FIELDS } from "../fields/standard-fields.js";
import { SurvivorshipRules } from "../master/survivorship-rules.js";
import { MatchPolicy } from "../match/policy.js";

export const MAX_VALUE_LENGTH = 1000;
export const MAX_VALUES = 250_000;
const MAX_ITEMS = 1000;

export const Name = z.string().regex(/^\P{Cc}{1,100}$/u, "must be 1 to 100 characters on one line");
const Text = z.string().max(MAX_VALUE_LENGTH);
export const Value = Text.trim().min(1);
const Confidence = z.number().min(0.5).max(1);
const Bound = z.union([z.number(), z.iso.date()]);

const Tests = z.strictObject({
  required: z.literal(true).optional().meta({ description: "Not empty." }),
  length: z.int().min(0).optional(),
  minLength: z.int().min(0).optional(),
  maxLength: z.int().min(0).optional(),
  equals: Text.optional(),
  contains: Value.optional(),
  in: z.array(Text).max(MAX_VALUES).optional(),
  begins: Value.optional(),
  ends: Value.optional(),
  numeric: z.literal(true).optional(),
  date: z.literal(true).optional(),
  min: Bound.optional(),
  max: Bound.optional(),
  above: Bound.optional(),
  below: Bound.optional(),
  mask: Value.optional().meta({ description: "`a` is a letter, `n` a digit, `*` either; `\\` escapes." }),
  matches: Value.optional().meta({ description: "An RE2 regular expression for the whole value." }),
});
export type Tests = z.infer<typeof Tests>;

const Clause = Tests.extend({ not: Tests.optional() }).meta({ id: "ConditionClause" });

function joining<Member extends z.ZodType>(member: Member) {
  const members = z.array(member).min(1).max(100).optional();
  return Clause.extend({ all: members, any: members });
}

const Condition = joining(joining(Clause).meta({ id: "ConditionGroup" }));
/** Holds when each of its members does. */
export type Condition = z.infer<typeof Condition>;

const ruleMembers = {
  name: Name,
  message: Value.optional(),
  severity: z.enum(["error", "warning"]).optional().meta({ description: "An error, the default, rejects the record." }),
  enabled: z.boolean().optional(),
};

const Rule = Condition.extend(ruleMembers).meta({ id: "DomainRule" });
export type Rule = z.infer<typeof Rule>;

export const DomainValue = z
  .strictObject({
    value: Value,
    type: z.enum(["correct", "error", "invalid"]).optional(),
    correctTo: Value.optional().meta({ description: "What an error or an invalid value becomes." }),
    synonyms: z.array(Value).max(MAX_VALUES).optional(),
  })
  .meta({ id: "DomainValue" });
export type DomainValue = z.infer<typeof DomainValue>;

export const DATE_FORMATS = ["yyyy-mm-dd", "mm/dd/yyyy", "dd/mm/yyyy", "dd.mm.yyyy", "yyyymmdd"] as const;

export const DomainDefinition = z
  .strictObject({
    description: Text.optional(),
    type: z.enum(["string", "date", "integer", "decimal"]).optional(),
    base: z.enum(STANDARD_FIELDS).optional().meta({ description: "A built-in rule set that runs first." }),
    casing: z.enum(["upper", "lower", "title"]).optional(),
    dateOrder: z.enum(["mdy", "dmy"]).optional().meta({ description: "How to read 03/04/2020." }),
    dateFormat: z.enum(DATE_FORMATS).optional(),
    decimals: z.int().min(0).max(20).optional().meta({ description: "Pads to this many places. Never rounds." }),
    decimalMark: z.enum([".", ","]).optional(),
    ignorePunctuation: z.boolean().optional(),
    closed: z.boolean().optional().meta({ description: "Unknown values are invalid." }),
    nulls: z.array(Value).max(MAX_ITEMS).optional().meta({ description: "Values that mean nothing was given." }),
    terms: z.record(Value, Text).optional().meta({ description: "Whole words replaced inside a value." }),
    values: z.array(DomainValue).max(MAX_VALUES).optional(),
    spelling: z
      .strictObject({
        enabled: z.boolean().optional(),
        suggestFrom: Confidence.optional(),
        correctFrom: Confidence.optional(),
      })
      .optional(),
    rules: z.array(Rule).max(MAX_ITEMS).optional(),
  })
  .meta({ id: "Domain" });
export type DomainDefinition = z.infer<typeof DomainDefinition>;

const Composite = z
  .strictObject({
    description: Text.optional(),
    domains: z.array(Name).min(2).max(50),
    method: z.enum(["order", "delimiter", "values", "join"]).optional().meta({ description: "`order` by default." }),
    delimiter: z.string().min(1).max(10).optional(),
  })
  .meta({ id: "Composite" });
export type Composite = z.infer<typeof Composite>;

const ByDomain = z.record(Name, Condition.meta({ id: "Condition" }));

const CrossRule = z
  .strictObject({
    ...ruleMembers,
    if: ByDomain,
    require: ByDomain.optional(),
    set: z.record(Name, Text).optional(),
  })
  .meta({ id: "CrossRule" });
export type CrossRule = z.infer<typeof CrossRule>;

export const KnowledgeDocument = z
  .strictObject({
    description: Text.optional(),
    extends: z
      .string()
      .regex(/^[\w.-]{1,100}(@[1-9]\d{0,8})?$/, "Name a knowledge base, as in contacts or contacts@3")
      .optional(),
    domains: z.record(Name, DomainDefinition).optional(),
    composites: z.record(Name, Composite).optional(),
    rules: z.array(CrossRule).max(MAX_ITEMS).optional().meta({ description: "Cross-domain rules, run in order." }),
    matching: MatchPolicy.optional(),
    survivorship: SurvivorshipRules.optional(),
  })
  .meta({ id: "KnowledgeDocument" });
export type KnowledgeDocument = z.infer<typeof KnowledgeDocument>;
