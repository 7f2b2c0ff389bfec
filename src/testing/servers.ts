import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";

/** Servers that tests may create and drop databases and indexes on. */
const { TEST_DATABASE_URL, TEST_MEILI_URL, TEST_MEILI_KEY } = process.env;

export const hasServers = Boolean(TEST_DATABASE_URL && TEST_MEILI_URL);

export type SetUp = "embedded" | "postgres" | "servers";

/** For `describe.each`: the embedded defaults, and PostgreSQL with Meilisearch where they are at hand. */
export const SET_UPS: SetUp[] = hasServers ? ["embedded", "servers"] : ["embedded"];

/** An empty installation's environment variables. Any number of services may be started on it. */
export type Installation = { env: Record<string, string | undefined> & { ADMIN_KEY: string }; remove(): Promise<void> };

async function administer(statement: string): Promise<void> {
  const sql = postgres(TEST_DATABASE_URL ?? "");
  await sql.unsafe(statement).finally(() => sql.end());
}

export async function createInstallation(setUp: SetUp = "embedded"): Promise<Installation> {
  const dataDir = mkdtempSync(join(tmpdir(), "dq-firewall-test-"));
  const env: Installation["env"] = { PORT: "0", DATA_DIR: dataDir, ADMIN_KEY: randomBytes(16).toString("hex") };
  env.SHUTDOWN_DELAY_SECONDS = "0";
  const database = `dq_test_${randomBytes(6).toString("hex")}`;
  if (setUp !== "embedded") {
    await administer(`create database ${database}`);
    env.DATABASE_URL = Object.assign(new URL(TEST_DATABASE_URL ?? ""), { pathname: `/${database}` }).href;
  }
  if (setUp === "servers") Object.assign(env, { MEILI_URL: TEST_MEILI_URL, MEILI_KEY: TEST_MEILI_KEY });
  return {
    env,
    async remove() {
      rmSync(dataDir, { recursive: true, force: true });
      if (env.DATABASE_URL) await administer(`drop database ${database} with (force)`);
    },
  };
}
