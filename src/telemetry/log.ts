import { destination, pino, stdTimeFunctions } from "pino";

/** JSON lines on standard error. Never log a record's values, its id or a request's path, which may hold one. */
export const log = pino(
  { base: undefined, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  destination({ dest: 2, sync: true }),
);

/** The error that began a chain. Wrappers such as the ORM's quote a query's parameters, which are personal data. */
export function rootCauseOf(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCauseOf(error.cause) : error;
}

export function logFailure(message: string, error: unknown, fields: Record<string, unknown> = {}): void {
  const cause = rootCauseOf(error);
  const { name, code, stack = "", message: text = "" } = Object(cause) as Partial<Error & { code: string }>;
  // Parsers and databases put the offending value in double quotes.
  const summary = text.replace(/".*"/s, '"…"');
  const frames = stack.split("\n").filter((line) => line.startsWith("    at "));
  log.error({ ...fields, error: { name, code, message: summary, frames } }, message);
}
