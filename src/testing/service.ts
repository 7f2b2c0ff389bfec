import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll } from "vitest";
import { configFrom } from "../config.js";
import { type RunningService, startService } from "../http/server.js";
import { builtModule } from "../threads/remote.js";
import { Api } from "./api.js";
import { createInstallation, type Installation, type SetUp } from "./servers.js";

export type TestService = RunningService & { api: Api; installation: Installation };

/** Starts the service in this process. */
export async function startOn(installation: Installation): Promise<TestService> {
  const service = await startService(configFrom(installation.env));
  return { ...service, installation, api: new Api(service.url, installation.env.ADMIN_KEY) };
}

/** One service for a file or `describe`. The object is filled in before the first test. */
export function useService(setUp: SetUp = "embedded", settings: Record<string, string> = {}): TestService {
  const service = {} as TestService;
  beforeAll(async () => {
    const installation = await createInstallation(setUp);
    Object.assign(installation.env, settings);
    Object.assign(service, await startOn(installation));
  });
  afterAll(async () => {
    await service.close();
    await service.installation.remove();
  });
  return service;
}

/** Starts the service as its own process and does not wait for it. `runner` is a command to run it under. */
export function launchOn({ env }: Pick<Installation, "env">, command = "serve", runner: string[] = []) {
  const [program = "", ...args] = [...runner, process.execPath, fileURLToPath(builtModule("cli/main")), command];
  const child = spawn(program, args, { env: { PATH: process.env.PATH, ...env } });
  const output = { text: "" };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output.text += chunk));
  const exited = once(child, "close");
  const stop = async (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return (await exited)[0] as number | null;
  };
  return { child, output, exited, stop };
}

/** Starts the service as its own process, for tests that kill it or read its output. */
export async function spawnOn(installation: Pick<Installation, "env">, command?: string, runner?: string[]) {
  const { child, output, exited, stop } = launchOn(installation, command, runner);
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = /(?<=listening on )\S+/.exec(line) ?? [];
    if (!url) continue;
    setImmediate(() => child.stdout.resume());
    return { api: new Api(url, installation.env.ADMIN_KEY), output, stop, pid: child.pid };
  }
  await exited;
  throw new Error(output.text);
}
