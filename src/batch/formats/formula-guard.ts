// A spreadsheet runs a CSV cell that starts with = + - or @. An apostrophe before it makes it text (OWASP, "CSV Injection").
const FORMULA_START = /^'*\s*[=+\-@]/;
/** Such as +17035550142 or -12.5: no formula, and other systems must get it as it is. */
const SIGNED_NUMBER = /^[+-]\d+(?:\.\d+)?$/;
/** How exports keep Excel from dropping a leading zero: ="02116". */
const TEXT_FORMULA = /^="([^"]*)"$/;

export function guardFormula(text: string): string {
  return FORMULA_START.test(text) && !SIGNED_NUMBER.test(text) ? `'${text}` : text;
}

/** Undoes `guardFormula`, so that a result can be sent in again. */
export function unguardFormula(cell: string): string {
  if (cell.startsWith("'")) return FORMULA_START.test(cell) ? cell.slice(1) : cell;
  return cell.startsWith("=") ? cell.replace(TEXT_FORMULA, "$1") : cell;
}
