import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { builtModule } from "../threads/remote.js";

type Surroundings = { env?: NodeJS.ProcessEnv; cwd?: string; input?: string | Uint8Array };

/** Runs a process to its end, with no environment but the one given. */
export async function runNode(args: string[], { env = {}, cwd, input = "" }: Surroundings = {}) {
  const child = spawn(process.execPath, args, { env, cwd });
  // A command that has no use for its input may have ended already.
  child.stdin.on("error", () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code };
}

export const runCommand = (args: string[], surroundings?: Surroundings) =>
  runNode([fileURLToPath(builtModule("cli/main")), ...args], surroundings);

/** An empty folder, until the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "dq-firewall-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
