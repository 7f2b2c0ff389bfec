import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Api } from "../testing/api.js";
import { createInstallation, SET_UPS } from "../testing/servers.js";
import { launchOn, spawnOn } from "../testing/service.js";
import { canMountDisk, fillDisk, onSmallDisk } from "../testing/small-disk.js";
import { eventually, Writers } from "../testing/writers.js";

const CONTACTS = "/v1/collections/contacts";

async function installed(setUp?) {
  const installation = await createInstallation(setUp);
  onTestFinished(() => installation.remove());
  return installation;
}

async function spawned(...how) {
  const service = await spawnOn(...how);
  onTestFinished(() => service.stop("SIGKILL"));
  return service;
}

function writing(api) {
  const writers = new Writers(api, CONTACTS);
  onTestFinished(() => writers.stop());
  return writers;
}

test.each(SET_UPS)("kill -9 under load loses and doubles nothing: %s", async (setUp) => {
  const installation = await installed(setUp);
  const first = await spawned(installation);
  const writers = writing(first.api);
  await writers.progress(100);
  await first.stop("SIGKILL");
  writers.api = (await spawned(installation)).api;
  await writers.progress();
  await writers.expectEachOnce();
  await writers.expectLatestFound();
});

test("after a kill in the very first start, the next start works; a second process is turned away", async () => {
  const installation = await installed();
  const database = join(installation.env.DATA_DIR, "database");
  const { child, stop } = launchOn(installation);
  onTestFinished(() => stop("SIGKILL"));
  const isHalfWritten = () => existsSync(database) && readdirSync(database).length > 0;
  while (child.exitCode === null && !isHalfWritten()) await new Promise((resolve) => setTimeout(resolve, 1));
  await stop("SIGKILL");

  const writers = writing((await spawned(installation)).api);
  await expect(spawnOn(installation)).rejects.toThrow(/Another process is using the data directory/);
  await writers.progress();
  await writers.expectEachOnce();
  expect(writers.failures).toEqual([]);
});

test("SIGTERM fails /readyz first, goes on serving for the delay, and ends cleanly", async () => {
  const installation = await installed(SET_UPS.at(-1));
  const { api, stop } = await spawned({ env: { ...installation.env, SHUTDOWN_DELAY_SECONDS: "5" } });
  const writers = writing(api);
  await writers.progress();
  const exited = stop("SIGTERM");
  await eventually(async () => expect((await api.send("GET", "/readyz")).status).toBe(503));
  await writers.stop();
  const { status, headers } = await api.send("POST", `${CONTACTS}/check`, { record: { name: "ana silva" } });
  expect([status, headers.get("connection"), writers.failures]).toEqual([200, "close", []]);
  expect(await exited).toBe(0);
});

test("a lost admin key is replaced through ADMIN_KEY, and a start with no admin key at all makes one", async () => {
  const { env } = await installed(SET_UPS.at(-1));
  const shownBy = ({ output }) => eventually(() => /dqf_\S+/.exec(output.text)[0]);
  const first = await spawned({ env: { ...env, ADMIN_KEY: undefined } });
  const lost = await shownBy(first);
  await first.stop();

  const rescue = await spawned({ env });
  const [{ id }] = (await rescue.api.call("GET", "/v1/keys")).keys;
  await rescue.api.call("DELETE", `/v1/keys/${id}`);
  await rescue.stop();

  const last = await spawned({ env: { ...env, ADMIN_KEY: undefined } });
  const statusWith = async (key) => (await new Api(last.api.url, key).send("GET", "/v1/keys")).status;
  expect(await Promise.all([lost, env.ADMIN_KEY, await shownBy(last)].map(statusWith))).toEqual([401, 401, 200]);
});

test.skipIf(!canMountDisk)("on a full disk checks go on, writes get 503, and freeing room is enough", async () => {
  const megabytes = 120;
  const installation = await installed();
  const directory = installation.env.DATA_DIR;
  const { api, pid } = await spawned(installation, "serve", onSmallDisk(directory, megabytes));
  const other = await api.collection();
  await api.store(other, "ana", { name: "Ana Silva", email: "ana.silva@example.org" });
  const writers = writing(api);
  await writers.progress();

  const free = fillDisk(pid, directory, megabytes);
  await eventually(() => expect(writers.failures).toContain(503));
  const { record, duplicates } = await api.check(other, { name: "ANA SILVA", email: "ana.silva@example.org" });
  expect([record.name, duplicates.length]).toEqual(["Ana Silva", 1]);

  free();
  await writers.progress();
  await writers.expectEachOnce();
  await writers.expectLatestFound();
});
