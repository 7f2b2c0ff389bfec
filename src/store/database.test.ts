import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { configFrom } from "../config.js";
import { createInstallation, SET_UPS } from "../testing/servers.js";
import { readBlob, writeBlob } from "./blobs.js";
import { Database } from "./database.js";
import { isOutage } from "./outage.js";
import { facts } from "./tables.js";

describe.each(SET_UPS)("the database: %s", (setUp) => {
  let [installation, database] = [];
  beforeAll(async () => {
    installation = await createInstallation(setUp);
    database = await Database.open(configFrom(installation.env));
  });
  afterAll(async () => {
    await database.close();
    await installation.remove();
  });
  const named = (name) => database.rows(sql`select value from facts where name = ${name}`);

  test("a transaction whose failed statement was caught does not pass for committed", async () => {
    const swallowing = database.transaction(async (session) => {
      await session.copyIn(facts, [{ name: "swallowed", value: "1" }]);
      await session.rows(sql`select 1 / 0`).catch(() => undefined);
    });
    await expect(swallowing).rejects.toMatchObject({ code: "22012" });
    expect(await named("swallowed")).toEqual([]);
  });

  test("a bulk insert that fails says so, is no outage, and keeps no row", async () => {
    const twice = { name: "twice", value: "1" };
    const error = await database.copyIn(facts, [twice, twice]).catch((error) => error);
    expect([error.code, isOutage(error), await named("twice")]).toEqual(["23505", false, []]);
  });

  test("more bulk transfers at once than there are connections wait their turn", async () => {
    const sizes = await Promise.all(
      Array.from({ length: 40 }, async (_, i) => {
        await writeBlob(database, `blob-${i}`, [new Uint8Array(100_000 + i)]);
        await named("any");
        return (await readBlob(database, `blob-${i}`).next()).value.length;
      }),
    );
    expect(sizes).toEqual(sizes.map((_, i) => 100_000 + i));
  });
});
