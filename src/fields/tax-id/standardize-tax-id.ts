import { z } from "zod";
import { type FieldOutcome, invalid, type Reason, settled } from "../outcome.js";
import { visibleText } from "../visible-text.js";
import { type Scheme, schemesOf, vatSchemesOf } from "./schemes.js";

export const ParsedTaxId = z.object({
  type: z.string().meta({ description: "The scheme's usual abbreviation.", example: "SSN" }),
  country: z.string().meta({ description: "ISO 3166-1 alpha-2." }),
  compact: z.string().meta({ description: "Letters and digits only." }),
});

export type StandardTaxId = {
  outcome: FieldOutcome;
  parsed?: z.infer<typeof ParsedTaxId>;
  /** Letters and digits only, valid or not. */
  evidence?: string;
};

export type TaxIdContext = {
  country: string;
  /** Whose number to take it for when it would be valid as either. */
  holder: Scheme["holder"];
  /** The field's name in lower-case letters and digits. One called `ein` holds nothing else. */
  fieldKey?: string;
};

const REASONS = {
  formatted: { code: "taxId.formatted", message: "The number was written in its official form." },
  unverified: { code: "taxId.unverified", message: "This country's numbers cannot be checked." },
  invalid: { code: "taxId.invalid", message: "This is not a valid tax number. Check its length and digits." },
  masked: { code: "taxId.masked", message: "Part of the number is hidden." },
} satisfies Record<string, Reason>;

const LONGEST_TAX_ID = 40;
const FEWEST_EVIDENCE_DIGITS = 4;
const MASKED = /^[X*•#]{3}[-X*•# ]*\d{0,4}$/;
const VAT_PREFIX = /^[A-Z]{2}/;
/** An SSN and an EIN both have nine digits, and differ only in where the hyphens go. */
const US_SHAPES: [RegExp, Scheme["holder"]][] = [
  [/^\d{3}[- ]\d\d[- ]\d{4}$/, "person"],
  [/^\d\d[- ]\d{7}$/, "organization"],
];

export function standardizeTaxId(source: string, context: TaxIdContext): StandardTaxId {
  if (source.length > LONGEST_TAX_ID) return { outcome: invalid(source, REASONS.invalid) };
  const text = visibleText(source).toUpperCase();
  if (MASKED.test(text)) return { outcome: invalid(source, REASONS.masked) };
  const compact = compactOf(text);
  const evidence = compact.replace(/\D/g, "").length >= FEWEST_EVIDENCE_DIGITS ? compact : undefined;

  const schemes = candidateSchemes(text, context);
  const scheme = schemes.find((candidate) => candidate.isValid(text));
  if (scheme) {
    const output = formatted(text, scheme);
    const outcome = settled(source, output, output === source ? [] : [REASONS.formatted]);
    return { outcome, parsed: { type: scheme.type, country: scheme.country, compact }, evidence: compact };
  }
  if (!schemesOf(context.country).some(({ holder }) => holder === context.holder)) {
    const outcome: FieldOutcome = {
      output: source,
      status: "new",
      confidence: 0.5,
      reasons: [REASONS.unverified],
      suggestions: [],
    };
    return { outcome, evidence };
  }
  // A spreadsheet drops a leading zero, but so does a slip of the finger drop any other digit.
  const padded = /^\d+$/.test(text) ? schemes.find((candidate) => candidate.isValid(`0${text}`)) : undefined;
  return { outcome: invalid(source, REASONS.invalid, padded ? [formatted(`0${text}`, padded)] : []), evidence };
}

function candidateSchemes(text: string, { country, holder, fieldKey }: TaxIdContext): Scheme[] {
  const national = schemesOf(country);
  const shaped = country === "US" ? US_SHAPES.find(([shape]) => shape.test(text))?.[1] : undefined;
  const named = national.find(({ type }) => type.toLowerCase() === fieldKey)?.holder;
  const only = shaped ?? named;
  const likelier = national.filter((scheme) => scheme.holder === (only ?? holder));
  const others = only ? [] : national.filter((scheme) => scheme.holder !== holder);
  return [...(VAT_PREFIX.test(text) ? vatSchemesOf(text.slice(0, 2)) : []), ...likelier, ...others];
}

/** Some schemes' formats add or drop a prefix. Only punctuation may change here. */
function formatted(text: string, scheme: Scheme): string {
  const output = scheme.format(text);
  return compactOf(output) === compactOf(text) && scheme.isValid(output) ? output : text;
}

function compactOf(text: string): string {
  return text.replace(/[^\p{Letter}\p{Number}]/gu, "");
}
