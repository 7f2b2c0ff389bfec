import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { configFrom } from "../config.js";
import { Database } from "../store/database.js";
import { migrate, readMigrations } from "../store/migrate.js";
import { AWKWARD_NOTE, CONTACTS, ODILE } from "../testing/furnish.js";
import { createInstallation, SET_UPS } from "../testing/servers.js";
import { startOn } from "../testing/service.js";
import { writeRows } from "../testing/table-rows.js";

/** Written by `npm run db:fixture`. */
const FIRST_ROWS = readFileSync(new URL("first-schema-rows.ndjson", import.meta.url), "utf8");

describe.each(SET_UPS)("%s", (setUp) => {
  async function installationMadeBy(prepare) {
    const installation = await createInstallation(setUp);
    onTestFinished(() => installation.remove());
    await (await Database.open(configFrom(installation.env), prepare)).close();
    return installation;
  }

  test("a database made by the first schema opens, keeps its data and takes more", async () => {
    const installation = await installationMadeBy(async (session) => {
      await migrate(session, readMigrations().slice(0, 1));
      await writeRows(session, FIRST_ROWS.trimEnd().split("\n"));
    });
    const { api, close } = await startOn(installation);
    onTestFinished(close);

    const { entityId, source } = await api.call("GET", `${CONTACTS}/records/odile-1`);
    expect(source).toEqual({ ...ODILE, note: AWKWARD_NOTE });
    // Features of an earlier layout are derived again first.
    await vi.waitFor(async () => {
      expect((await api.check(CONTACTS, ODILE)).duplicates).toMatchObject([{ entityId, decision: "match" }]);
    }, 60_000);
    expect(await api.store(CONTACTS, "odile-3", ODILE)).toMatchObject({ outcome: "linked", entityId });
    expect((await api.call("GET", CONTACTS)).counts).toMatchObject({ records: 5, entities: 3 });
    expect(await api.call("GET", "/v1/knowledge-bases/tiers/versions/1")).toHaveProperty("domains.tier");
    expect(JSON.stringify(await api.call("GET", "/v1/keys"))).toContain("Store 1");
    await api.collection();
  });

  test("a database newer than the code is refused", async () => {
    const newer = [...readMigrations(), ["create table novelties (id integer)"]];
    const installation = await installationMadeBy((session) => migrate(session, newer));
    await expect(startOn(installation)).rejects.toThrow("written by a newer release");
  });
});
