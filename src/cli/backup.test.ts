import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { CONTACTS, ODILE } from "../testing/furnish.js";
import { createInstallation } from "../testing/servers.js";
import { startOn } from "../testing/service.js";
import { builtModule } from "../threads/remote.js";

const run = (env, ...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [fileURLToPath(builtModule("cli/main")), ...args], { env }, (error, _out, said) =>
      resolve(`${error?.code ?? 0} ${said.trim()}`),
    ),
  );

test("an installation is backed up running or stopped, and restored elsewhere", async () => {
  const [installation, shelf] = [await createInstallation(), await createInstallation()];
  onTestFinished(() => Promise.all([installation.remove(), shelf.remove()]));
  const { env } = installation;
  const file = join(shelf.env.DATA_DIR, "monday.dqbackup");
  const elsewhere = { DATA_DIR: join(shelf.env.DATA_DIR, "new") };
  const { api, url, close } = await startOn(installation);
  try {
    await api.store(CONTACTS, "odile", ODILE);
    expect(await run(env, "backup", file)).toMatch(/^1 .*Add --live/);
    expect(await run({ DQ_FIREWALL_URL: url, DQ_FIREWALL_KEY: api.key }, "backup", file, "--live")).toMatch(/^0 Wrote/);
  } finally {
    await close();
  }
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await run({}, "restore", file, "--check")).toMatch(/^0 The backup is whole: 1 record,/);

  const earlier = readFileSync(file);
  expect(await run(elsewhere, "backup", file)).toMatch(/^1 .*There is no installation in/);
  expect(existsSync(elsewhere.DATA_DIR)).toBe(false);
  expect(readFileSync(file).equals(earlier)).toBe(true);

  expect(await run(env, "backup", file)).toMatch(/^0 Wrote/);
  expect(await run(elsewhere, "restore", file)).toMatch(/^0 Restored 1 record,/);
  expect(readdirSync(shelf.env.DATA_DIR).sort()).toEqual(["monday.dqbackup", "new"]);
}, 300_000);
