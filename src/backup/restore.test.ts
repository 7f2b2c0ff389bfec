import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { configFrom } from "../config.js";
import { writeBlob } from "../store/blobs.js";
import { Database } from "../store/database.js";
import { migrate, readMigrations } from "../store/migrate.js";
import { Api } from "../testing/api.js";
import { CONTACTS, furnish, ODILE } from "../testing/furnish.js";
import { createInstallation, hasServers, SET_UPS } from "../testing/servers.js";
import { startOn, useService } from "../testing/service.js";
import { readRows } from "../testing/table-rows.js";
import { backUp } from "./back-up.js";
import { tablesOf } from "./catalog.js";
import { restore, verify } from "./restore.js";

async function emptyOf(setUp) {
  const installation = await createInstallation(setUp);
  onTestFinished(() => installation.remove());
  return { installation, config: configFrom(installation.env) };
}

async function using(config, work) {
  const database = await Database.open(config, async () => undefined);
  return work(database).finally(() => database.close());
}

/** A restored installation is given a new id. */
const rowsOf = async (database) => (await readRows(database)).filter((line) => !line.includes('"installation"'));

describe.each(SET_UPS)("from %s", (setUp) => {
  const original = {};
  beforeAll(async () => {
    const installation = await createInstallation(setUp);
    const service = await startOn(installation);
    original.tillKey = await furnish(service.api);
    await writeBlob(service.services.database, "large", [randomBytes(3 * 2 ** 20)]);
    await service.close();
    await using(configFrom(installation.env), async (database) => {
      original.rows = await rowsOf(database);
      original.file = await buffer(backUp(database));
    });
    await installation.remove();
  });

  test.each(SET_UPS)("to %s: every row and sequence is the same, and the service carries on", async (target) => {
    const { installation, config } = await emptyOf(target);
    const { manifest } = await restore(config, [original.file]);
    expect(manifest.tables.find(({ name }) => name === "blob_chunks").pieces).toBeGreaterThan(1);
    expect(await using(config, rowsOf)).toEqual(original.rows);

    const { api, url, close } = await startOn(installation);
    onTestFinished(close);
    const { entityId } = await api.call("GET", `${CONTACTS}/records/odile-1`);
    expect((await api.check(CONTACTS, ODILE)).duplicates).toMatchObject([{ entityId }]);
    expect(await new Api(url, original.tillKey).store(CONTACTS, "odile-3", ODILE)).toMatchObject({ outcome: "linked" });
    await api.collection();
    await api.call("DELETE", CONTACTS);
    expect((await api.call("GET", "/v1/jobs")).jobs, "foreign keys are back").toEqual([]);
  });

  test("a file cut short leaves nothing, and a target that is not empty is left alone", async () => {
    const { config } = await emptyOf(setUp);
    const short = original.file.subarray(0, -1);
    await expect(verify([short])).rejects.toThrow("damaged or cut short");
    await expect(restore(config, [short])).rejects.toThrow("damaged or cut short");
    expect(await using(config, tablesOf)).toEqual([]);

    await restore(config, [original.file]);
    await expect(restore(config, [original.file])).rejects.toThrow("is not empty");
    expect(await using(config, rowsOf)).toEqual(original.rows);
  });
});

describe(hasServers ? "postgres" : "embedded", () => {
  const setUp = hasServers ? "postgres" : "embedded";
  const FIRST = [
    "create table facts (name text, value text)",
    "create table pets (id serial, name text)",
    "insert into pets (name) values ('Rex')",
  ];
  const SECOND = ["alter table pets rename name to called"];

  async function backupOf(migrations, statement) {
    return using((await emptyOf(setUp)).config, async (database) => {
      await database.transaction((session) => migrate(session, migrations));
      await database.rows(sql.raw(statement));
      return buffer(backUp(database));
    });
  }

  test("an older backup is restored under its own schema, and then migrated", async () => {
    const { config } = await emptyOf(setUp);
    await restore(config, [await backupOf([FIRST], "insert into pets (name) values ('Tib')")], [FIRST, SECOND]);
    expect(await using(config, readRows)).toEqual([
      '{"sequence":"pets_id_seq","lastValue":"2"}',
      '{"table":"pets","row":{"id":1,"called":"Rex"}}',
      '{"table":"pets","row":{"id":2,"called":"Tib"}}',
    ]);
  });

  test("a newer backup is refused", async () => {
    const file = await backupOf([...readMigrations(), []], "select 1");
    await expect(restore((await emptyOf(setUp)).config, [file])).rejects.toThrow("made by a newer release");
  });

  test("somebody else's table does not spoil a backup", async () => {
    const file = await backupOf([FIRST], 'create table "Their ""notes""" as select 1 as id');
    const { foreignTables } = await restore((await emptyOf(setUp)).config, [file], [FIRST]);
    expect(foreignTables).toEqual(['Their "notes"']);
  });
});

describe.each(SET_UPS)("while %s serves", (setUp) => {
  const service = useService(setUp);
  const request = (method) =>
    fetch(`${service.url}/v1/backup`, { method, headers: { authorization: `Bearer ${service.api.key}` } });

  test("a backup among writes shows one moment", async () => {
    let isWriting = true;
    let stored = 0;
    const writing = (async () => {
      for (; isWriting; stored++) await service.api.store(CONTACTS, `r${stored}`, { email: `p${stored}@example.org` });
    })();
    await vi.waitFor(() => expect(stored).toBeGreaterThan(5), 60_000);
    const acknowledged = stored;
    const file = await buffer((await request("GET")).body);
    isWriting = false;
    await writing;

    const { config } = await emptyOf(setUp);
    await restore(config, [file]);
    const counting = sql`
      select (select sum(record_count)::int from collections) as counted, (select count(*) from records) as records,
        (select count(*) from record_features) as features, (select count(*) from changes) as changes`;
    const [{ counted, ...rows }] = await using(config, (database) => database.rows(counting));
    expect(counted).toBeGreaterThanOrEqual(acknowledged);
    expect(rows).toEqual({ records: counted, features: counted, changes: counted });
  });

  test("checks find duplicates while a transaction such as a backup's is open", async () => {
    await service.api.store(CONTACTS, "odile", ODILE);
    const { duplicates } = await service.services.database.transaction(() => service.api.check(CONTACTS, ODILE));
    expect(duplicates).toHaveLength(1);
  });

  test("a reader who stalls holds up no write, and one who leaves holds no snapshot", async () => {
    const { database } = service.services;
    await writeBlob(database, "more than the sockets hold", [randomBytes(24 * 2 ** 20)]);
    const stalled = await request("GET");
    expect(await service.api.store(CONTACTS, "later", { email: "later@example.org" })).toHaveProperty("entityId");
    await stalled.body.cancel();
    await request("HEAD");
    const open = sql`select pid from pg_stat_activity where datname = current_database() and state ~ 'in transaction'`;
    await vi.waitFor(async () => expect(await database.rows(open)).toEqual([]), 60_000);
  });
});
