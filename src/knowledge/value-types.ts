import type { DateOrder } from "../fields/date/date-readings.js";
import { readDate } from "../fields/date/read-date.js";
import type { Reason } from "../fields/outcome.js";
import { visibleText } from "../fields/visible-text.js";
import type { DomainDefinition } from "./document.js";
import { readDecimal, writeDecimal } from "./numbers.js";

export type Unreadable = { reason: Reason; suggestions?: string[] };

const REASONS = {
  integer: { code: "value.not_integer", message: "This is not a whole number." },
  decimal: { code: "value.not_decimal", message: "This is not a number." },
  date: { code: "value.not_date", message: "This is not a date." },
  ambiguous: { code: "value.ambiguous_date", message: "The day and month could be either way round." },
} satisfies Record<string, Reason>;

const ISO = "yyyy-mm-dd";
const SPREADSHEET_SERIAL = /^\d{5}(?:\.\d+)?$/;
const WORD_START = /(?<![\p{L}\p{M}\p{N}]|\p{L}{2}['’])\p{L}/gu;

/** A format that puts day or month first also says how to read them. */
export function dateOrderOf({ dateOrder, dateFormat = ISO }: DomainDefinition): DateOrder | undefined {
  if (dateOrder || dateFormat.startsWith("y")) return dateOrder;
  return dateFormat.startsWith("d") ? "dmy" : "mdy";
}

function rewriteDate(text: string, order: DateOrder, format: string): string | undefined {
  const date = readDate(text, order);
  if (!date) return undefined;
  const parts = { yyyy: date.year, mm: date.month, dd: date.day };
  return format.replace(/yyyy|mm|dd/g, (part) => String(parts[part as keyof typeof parts]).padStart(part.length, "0"));
}

function formatDate(text: string, domain: DomainDefinition, fileOrder: DateOrder | undefined): string | Unreadable {
  const { dateFormat = ISO } = domain;
  const order = dateOrderOf(domain) ?? fileOrder;
  const date = rewriteDate(text, order ?? "mdy", dateFormat);
  if (date === undefined) return { reason: REASONS.date };
  const other = order ? date : (rewriteDate(text, "dmy", dateFormat) ?? date);
  return other === date ? date : { reason: REASONS.ambiguous, suggestions: [date, other] };
}

export function formatAsType(text: string, domain: DomainDefinition, fileOrder?: DateOrder): string | Unreadable {
  const { type = "string", decimals, decimalMark } = domain;
  if (type === "string") return text;
  if (type === "date") return formatDate(text, domain, fileOrder);
  const number = readDecimal(visibleText(text), decimalMark);
  if (!number || (type === "integer" && number.fraction !== "")) return { reason: REASONS[type] };
  return writeDecimal(number, type === "decimal" ? decimals : 0, decimalMark);
}

export function numberIn(text: string, { decimalMark }: DomainDefinition = {}): number | undefined {
  const number = readDecimal(text, decimalMark);
  return number && Number(writeDecimal(number));
}

/** As an ISO date. Only a domain of dates takes a bare number for a spreadsheet's day count. */
export function dateIn(text: string, domain: DomainDefinition = {}): string | undefined {
  return SPREADSHEET_SERIAL.test(text) ? undefined : rewriteDate(text, dateOrderOf(domain) ?? "mdy", ISO);
}

/** A word with a digit is a code, and one in mixed case was typed with care, so title casing leaves both. */
function titleCased(word: string): string {
  const lower = word.toLowerCase();
  if (/\d/.test(word) || (word !== lower && word !== word.toUpperCase())) return word;
  return lower.replace(WORD_START, (letter) => letter.toUpperCase());
}

export function applyCasing(text: string, casing: DomainDefinition["casing"]): string {
  if (casing === "upper") return text.toUpperCase();
  if (casing === "lower") return text.toLowerCase();
  return casing === "title" ? text.replace(/\S+/g, titleCased) : text;
}
