import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const run = promisify(execFile);
const POLL_MS = 100;

/** Fault tests stop and wipe servers, so they start their own. */
export const hasServerPrograms = ["initdb", "pg_ctl", "meilisearch"].every(
  (program) => spawnSync(program, ["--version"]).status === 0,
);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startOwnPostgres() {
  const [directory, port] = [mkdtempSync(join(tmpdir(), "dq-firewall-postgres-")), await freePort()];
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) await run("chown", ["postgres", directory]);
  const administer = (program: string, ...args: string[]) => {
    const line = [program, "-D", join(directory, "data"), ...args];
    const [first = "", ...rest] = isRoot ? ["runuser", "-u", "postgres", "--", ...line] : line;
    return run(first, rest, { cwd: directory });
  };
  const options = `-p ${port} -k ${directory} -c listen_addresses=127.0.0.1`;
  const start = () => administer("pg_ctl", "-l", "log", "-o", options, "-w", "start");
  /** `immediate` is a crash. */
  const stop = (mode: "fast" | "immediate") => administer("pg_ctl", "-m", mode, "-w", "stop");
  await administer("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync");
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      await stop("immediate").catch(() => undefined);
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

export async function startOwnMeilisearch() {
  const directory = mkdtempSync(join(tmpdir(), "dq-firewall-meilisearch-"));
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  let server: { child: ChildProcess; exited: Promise<unknown> };
  async function start() {
    const args = ["--no-analytics", "--http-addr", address, "--db-path", "data", "--http-payload-size-limit", "20MB"];
    const child = spawn("meilisearch", args, { cwd: directory, stdio: "ignore" });
    server = { child, exited: once(child, "exit") };
    while (!(await fetch(`${url}/health`).catch(() => undefined))) {
      if (child.exitCode !== null) throw new Error("Meilisearch did not start");
      await sleep(POLL_MS);
    }
  }
  async function kill() {
    server.child.kill("SIGKILL");
    await server.exited;
  }
  await start();
  return {
    url,
    start,
    kill,
    /** It still accepts connections, and answers none. */
    freeze: () => server.child.kill("SIGSTOP"),
    thaw: () => server.child.kill("SIGCONT"),
    wipe: () => rmSync(join(directory, "data"), { recursive: true }),
    async remove() {
      await kill();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
