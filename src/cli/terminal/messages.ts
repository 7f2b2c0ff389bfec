const CLEAR_LINE = "\r\x1b[K";
/** The readers' messages name their options as the HTTP API spells them. */
const OPTION_NAME = /\b(?:charset|sheet|headerRow|dateOrder)(?= option)|\bidColumn(?= names)/g;

const flagOf = (option: string) => `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** A file's text must not reach a terminal as escape sequences. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** Replaces the terminal's last line. Standard error that is no terminal gets nothing. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
}

/** A line for the person, on standard error, so that standard output holds the result alone. */
export function say(message: string): void {
  showStatus("");
  process.stderr.write(`${printable(message).replace(OPTION_NAME, flagOf)}\n`);
}
