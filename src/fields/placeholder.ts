import { type FieldOutcome, invalid, type Reason, suggested } from "./outcome.js";
import type { StandardField } from "./standard-fields.js";

export const PLACEHOLDER: Reason = {
  code: "value.placeholder",
  message: "This looks like a placeholder, not a real value.",
};
const LONGEST_PLACEHOLDER = 48;

const anyOf = (...patterns: string[]) => new RegExp(`^[\\s(<[#]*(?:${patterns.join("|")})[\\s)>\\].!]*$`, "i");

const NO_VALUE = [
  "n ?/ ?a|n\\.a|none|unknown|undefined|unspecified|tbd|refused|declined|withheld|redacted|missing|\\\\n",
  "not[ _](?:applicable|available|given|known|provided|specified|set)|do(?:n'?t| not) (?:have|know)(?: one)?",
  "no[ _-]?(?:address|e-?mail|phone|number|data|value)|no[ _](?:first |middle |last )?name",
  "[-?._*/]+|x{3,}",
].join("|");
const KEYBOARD_RUN =
  "(?:asdf|sdfg|qwer|zxcv|hjkl)[asdfghjklqwertyzxcvb; ]*\\d*|(?:asd ?)+asd|(?<letter>[a-hj-z])\\k<letter>{3,}";
/** Words that are also somebody's name, or a country's code. */
const ALSO_NAMES = "null|nil|na|nan|test|testing|blank|empty|unk";
const SAME_DIGIT = "\\+?(?:1[-. (]*)?(?<digit>\\d)(?:[-. ()]*\\k<digit>){6,}";
const run = (digits: string) => [...digits].join("[-. ()]*");
const COUNTING = ["1234567", "12345678", "123456789", "1234567890", "11234567890", "0123456789", "987654321"].map(run);

const IN_A_NAME = anyOf(NO_VALUE, KEYBOARD_RUN);
const IN_TEXT = anyOf(NO_VALUE, KEYBOARD_RUN, ALSO_NAMES);
const IN_A_NUMBER = anyOf(NO_VALUE, KEYBOARD_RUN, ALSO_NAMES, "no|0+", SAME_DIGIT, `\\+?(?:${COUNTING.join("|")})`);
const JUNK_LABEL = "(?:a+|x+|no|na|none|null|test|fake|unknown|asdf?|e?mail|noe?mail)";

const PATTERNS: Record<StandardField, RegExp> = {
  name: IN_A_NAME,
  firstName: IN_A_NAME,
  middleName: anyOf(NO_VALUE, KEYBOARD_RUN, "null|nmn|nmi"),
  lastName: IN_A_NAME,
  title: IN_TEXT,
  suffix: IN_TEXT,
  organization: anyOf(NO_VALUE, KEYBOARD_RUN, "null|na|no company"),
  address: IN_TEXT,
  address2: IN_TEXT,
  address3: IN_TEXT,
  city: anyOf(NO_VALUE, KEYBOARD_RUN, "null|na|test"),
  region: anyOf(NO_VALUE, KEYBOARD_RUN, "null|test|xx"),
  country: anyOf(NO_VALUE, KEYBOARD_RUN, "null|test|xx"),
  postalCode: anyOf(NO_VALUE, KEYBOARD_RUN, ALSO_NAMES, "0+(?:-0+)?|99999(?:-9999)?"),
  email: anyOf(
    NO_VALUE,
    KEYBOARD_RUN,
    ALSO_NAMES,
    "no|(?:no[._-]?e?mail|none|unknown|n/a|asdf|notprovided|declined|refused)@\\S+",
    `(?:a+|x+|no|na|null|test|fake|asd|e?mail)@(?!e?mail\\.)${JUNK_LABEL}\\.[a-z]+`,
  ),
  phone: IN_A_NUMBER,
  taxId: IN_A_NUMBER,
  birthDate: anyOf(NO_VALUE, KEYBOARD_RUN, ALSO_NAMES, "[0/.-]+|(?:mm/dd|dd/mm)/yy(?:yy)?"),
};

/** Fields that most records leave empty, where "N/A" is an honest answer. */
export const OPTIONAL_FIELDS: ReadonlySet<StandardField> = new Set([
  "title",
  "middleName",
  "suffix",
  "organization",
  "address2",
  "address3",
]);

const IN_ANY_FIELD = anyOf(NO_VALUE, "null");

/** Whether the text says "no value", in a field of which nothing else is known. */
export function meansNothing(text: string): boolean {
  return text.length <= LONGEST_PLACEHOLDER && IN_ANY_FIELD.test(text);
}

export function isPlaceholder(field: StandardField, text: string): boolean {
  return text.length <= LONGEST_PLACEHOLDER && PATTERNS[field].test(text);
}

const JUNK_NAME_WORD =
  "(?:test(?:ing|er)?|null|n/?a|none|unknown|asdf?|x{2,}|user|dummy|sample|fake|first|last|(?:first|last)?name)\\d*";
const JUNK_NAME = anyOf(`${JUNK_NAME_WORD}(?:[ ,]+${JUNK_NAME_WORD})+`);

/** Null and Test are real names, but nobody is called Test Test or First Last. */
export function isPlaceholderName(wholeName: string): boolean {
  return wholeName.length <= LONGEST_PLACEHOLDER && JUNK_NAME.test(wholeName);
}

/** In a field that may well be empty, a placeholder is no reason to turn the record away. */
export function placeholderOutcome(source: string, mayBeEmpty = false): FieldOutcome {
  return mayBeEmpty ? suggested(source, [""], [PLACEHOLDER], 0) : invalid(source, PLACEHOLDER);
}
