import {
  isSupportedCountry,
  type PhoneNumber,
  parseDigits,
  parsePhoneNumberFromString,
  validatePhoneNumberLength,
} from "libphonenumber-js/max";
import { z } from "zod";
import { type FieldOutcome, invalid, type Reason, settled, suggested } from "../outcome.js";
import { visibleText } from "../visible-text.js";

export const ParsedPhone = z.object({
  e164: z.string(),
  extension: z.string().optional(),
  type: z.string().meta({ description: "From the numbering plan: mobile, fixed_line, toll_free and so on." }),
  country: z.string().optional().meta({ description: "ISO 3166-1 alpha-2." }),
});
export type ParsedPhone = z.infer<typeof ParsedPhone>;

export type StandardPhone = {
  outcome: FieldOutcome;
  parsed?: ParsedPhone;
  /** E.164 where valid, else the digits. */
  evidence?: string;
};

const REASONS = {
  formatted: { code: "phone.formatted", message: "The number was written in international form." },
  letters: { code: "phone.letters", message: "The letters were turned into their keypad digits." },
  note: { code: "phone.note", message: "There are words beside the number." },
  unreadable: { code: "phone.unreadable", message: "This cannot be read as a phone number." },
  noAreaCode: { code: "phone.no_area_code", message: "The number needs its area code." },
  short: { code: "phone.too_short", message: "The number has too few digits." },
  long: { code: "phone.too_long", message: "The number has too many digits." },
  unassigned: {
    code: "phone.unassigned",
    message: "No phone number begins like this. Check the area or country code.",
  },
  several: { code: "phone.several", message: "Give one phone number here." },
  rounded: { code: "phone.rounded", message: "A spreadsheet has rounded this number, and its last digits are lost." },
} satisfies Record<string, Reason>;

const LONGEST_PHONE = 100;
const LOCAL_DIGITS = 7;
const EVIDENCE_DIGITS = { fewest: 6, most: 15 };
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+?\d+$/i;
/** Spreadsheets put an apostrophe before a plus sign, and ".0" after what they took for a number. */
const SPREADSHEET_MARKS = /^'|(?<=^\d{7,})\.0$/g;
const TOLL_FREE_WORD = /^(?=.*[a-z]{3})(?!.*(?:xx|ext))(?:\+?1[-. ]?)?\(?8(\d)\1\)?[-. ]?[-\da-z]{7,12}$/i;
const KEYPAD = "22233344455566677778889999";
const WORDS = /\p{Letter}+/gu;
/** Words that say no more than the field's name and the parsed extension do. */
const LABEL = /^(?:t|tel|telephone|ph?|phone|x|ext|extn|extension)$/i;
/** A country code typed apart, or more digits than a mistyped national number would have. */
const MAY_LACK_PLUS = /^(?:[2-9]\d[-. (]|(?:\d[-. ()]*){12})/;
const RESPELLINGS: [RegExp, string][] = [
  [/[_·•]/g, " "],
  // Most of the world dials abroad with 00, and writes it so even for American forms.
  [/^(?:00|\+\+)/, "+"],
  // Mexico dropped the 1 before mobile numbers in 2019; address books still have it.
  [/^\+52[- ]?1(?=(?:[- ()]*\d){10}$)/, "+52"],
];
const NOTE_CONFIDENCE = 0.9;
const BETWEEN_NUMBERS = /[,;/|&]| or | and /i;

/** Writes a number in E.164. One without a country code is read as `country` would dial it. */
export function standardizePhone(source: string, country: string): StandardPhone {
  if (source.length > LONGEST_PHONE) return { outcome: invalid(source, REASONS.unreadable) };
  const text = visibleText(source).replace(SPREADSHEET_MARKS, "");
  if (SCIENTIFIC.test(text)) return { outcome: invalid(source, REASONS.rounded) };

  const parsed = readPhone(text, country) ?? readPhone(respelt(text), country);
  if (parsed) return { outcome: outcomeOf(source, text, textOf(parsed)), parsed, evidence: parsed.e164 };

  const spelt = TOLL_FREE_WORD.test(text) ? readPhone(keypadDigits(text), country) : undefined;
  if (!spelt) return refused(source, text, country);
  return { outcome: settled(source, spelt.e164, [REASONS.letters]), parsed: spelt, evidence: spelt.e164 };
}

/** Mends habits that leave no doubt about the number, but that the library does not know. */
function respelt(text: string): string {
  return RESPELLINGS.reduce((mended, [pattern, replacement]) => mended.replace(pattern, replacement), text);
}

/** A note such as "evenings only" would be lost in E.164, so there the standard form is only offered. */
function outcomeOf(source: string, text: string, output: string): FieldOutcome {
  const hasNote = text.match(WORDS)?.some((word) => !LABEL.test(word));
  if (hasNote) return suggested(source, [output], [REASONS.note], NOTE_CONFIDENCE);
  return settled(source, output, output === source ? [] : [REASONS.formatted]);
}

function refused(source: string, text: string, country: string): StandardPhone {
  const several = text
    .split(BETWEEN_NUMBERS)
    .flatMap((part) => (part === text ? [] : (readPhone(part, country) ?? [])));
  if (several.length > 1) {
    return { outcome: invalid(source, REASONS.several, several.map(textOf)), evidence: several[0]?.e164 };
  }
  const digits = parseDigits(text);
  const abroad = MAY_LACK_PLUS.test(text) ? readPhone(`+${text}`, country) : undefined;
  const fault = faultOf(text, digits, country);
  const hasEvidentLength = digits.length >= EVIDENCE_DIGITS.fewest && digits.length <= EVIDENCE_DIGITS.most;
  return {
    outcome: invalid(source, fault, abroad ? [textOf(abroad)] : []),
    evidence: hasEvidentLength && fault !== REASONS.unreadable ? digits : undefined,
  };
}

function parse(text: string, country: string): PhoneNumber | undefined {
  return parsePhoneNumberFromString(text, isSupportedCountry(country) ? country : undefined);
}

function readPhone(text: string, country: string): ParsedPhone | undefined {
  const number = parse(text, country);
  // With the full metadata a number is valid exactly when it has a type, so isValid() would only repeat the work.
  const type = number?.getType();
  if (!number || !type) return undefined;
  // Canada has seven-digit 310 numbers. Elsewhere in North America they are local numbers without an area code.
  if (number.country === "CA" && country !== "CA" && number.nationalNumber.length === LOCAL_DIGITS) return undefined;
  const parsed: ParsedPhone = { e164: number.number, type: type.toLowerCase() };
  if (number.ext) parsed.extension = number.ext;
  if (number.country) parsed.country = number.country;
  return parsed;
}

function textOf({ e164, extension }: ParsedPhone): string {
  return extension ? `${e164} x${extension}` : e164;
}

function faultOf(text: string, digits: string, country: string): Reason {
  if (digits === "") return REASONS.unreadable;
  if (digits.length === LOCAL_DIGITS && parse(text, country)?.countryCallingCode === "1") return REASONS.noAreaCode;
  switch (validatePhoneNumberLength(text, isSupportedCountry(country) ? country : undefined)) {
    case "TOO_SHORT":
      return REASONS.short;
    case "TOO_LONG":
      return REASONS.long;
    case "NOT_A_NUMBER":
      return REASONS.unreadable;
    default:
      return REASONS.unassigned;
  }
}

function keypadDigits(text: string): string {
  return text.toUpperCase().replace(/[A-Z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - "A".charCodeAt(0)));
}
