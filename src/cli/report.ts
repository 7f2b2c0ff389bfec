import { EXIT } from "./exit.js";
import type { ReportOptions } from "./options.js";
import { counted, say, showStatus } from "./terminal/messages.js";

export function countsIn(counts: Record<string, number>): string {
  const found = Object.entries(counts).filter(([, count]) => count > 0);
  return found.map(([name, count]) => `${count.toLocaleString("en")} ${name}`).join(", ");
}

/** Ends a command that went through a file's rows. */
export function report(verdicts: Record<string, number>, { quiet, strict }: ReportOptions, more = ""): void {
  const rows = Object.values(verdicts).reduce((sum, count) => sum + count, 0);
  showStatus("");
  if (!quiet) say(`${counted(rows, "row")}${rows > 0 ? `: ${countsIn(verdicts)}` : ""}. ${more}`.trimEnd());
  if (strict && verdicts.reject) process.exitCode = EXIT.notAccepted;
}
