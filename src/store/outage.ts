import { Problem } from "../problem.js";

/** SQLSTATEs: a lost connection, a full disk, a shutdown, an I/O fault, and a primary that has become a standby. */
const SERVER_CODES = /^(08...|53...|57P..|58...|25006)$/;
const CLIENT_CODES = /^(CONNECT(ION)?_\w+|ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)\w+|ENOSPC|EDQUOT)$/;

export const databaseAway = () => new Problem("unavailable", "The database cannot be used just now. Try again.");

/** Whether an error, or any that caused it, means that storage is away rather than that a query was wrong. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Problem) return error.kind === "unavailable";
  if (!(error instanceof Error)) return false;
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  return SERVER_CODES.test(code) || CLIENT_CODES.test(code) || syscall === "connect" || isOutage(error.cause);
}
