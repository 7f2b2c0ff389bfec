import { Problem } from "../problem.js";
import { say } from "./terminal/messages.js";

export const EXIT = { failed: 1, usage: 2, notAccepted: 3, unreachable: 4 } as const;

export const EXIT_CODES_HELP = `
Exit codes:
  0  done; rows with bad data are part of the result
  1  failed or refused, with the cause on standard error
  2  the command line is wrong
  3  check: the record was not accepted; with --strict: a row was rejected
  4  the service did not answer`;

/** A failure whose message is all that the user needs. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

const FILE_FAULTS = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "there is no such file or folder"],
  ["EACCES", "permission is denied"],
  ["EISDIR", "it is a folder"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
]);

/** The client's errors go by name, so that a command which needs no service does not load it. */
const CLIENT_EXITS = new Map<string, number>([
  ["RefusedError", EXIT.failed],
  ["UnreachableError", EXIT.unreachable],
]);

function commandErrorOf(error: NodeJS.ErrnoException): CommandError | undefined {
  if (error instanceof CommandError) return error;
  if (error instanceof Problem || CLIENT_EXITS.has(error.name)) {
    return new CommandError(error.message, CLIENT_EXITS.get(error.name));
  }
  const fault = FILE_FAULTS.get(error.code ?? "");
  return fault === undefined ? undefined : new CommandError(`Cannot use ${error.path ?? "the file"}: ${fault}.`);
}

export function exitWith(error: NodeJS.ErrnoException): never {
  // The reader, such as `head`, has had enough.
  if (error.code === "EPIPE") process.exit(0);
  const known = commandErrorOf(error);
  if (known) say(`dq-firewall: ${known.message}`);
  else console.error(error);
  process.exit(known?.exitCode ?? EXIT.failed);
}
