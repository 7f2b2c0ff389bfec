import { gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { describe, expect, test, vi } from "vitest";
import { createInstallation, hasServers, SET_UPS } from "../../testing/servers.js";
import { startOn, useService } from "../../testing/service.js";

const SETS = "/v1/reference/addresses";
const CSV = { "content-type": "text/csv" };
const town = (city, ...lines) => ["NUMBER,STREET,CITY,REGION", ...lines.map((line) => `${line},${city},IL`)].join("\n");
const check = (api, city, address, more?) =>
  api.check("/v1/collections/contacts", { address, city, state: "IL" }, more);
const verificationOf = async (api, city, address) => (await check(api, city, address)).parsed.address.verification;

describe.each(SET_UPS)("%s", (setUp) => {
  const service = useService(setUp);

  test("a loaded town is asked about at once, and answers lead on until it is confirmed", async () => {
    const { api } = service;
    const file = "NUMBER,STREET,UNIT\n12,N ORCHARD ST,\n12,N ORCHARD ST,\n12,S ORCHARD ST,APT 1\n12,S ORCHARD ST,APT 2";
    expect(await api.call("PUT", `${SETS}/millbrook?city=Millbrook&region=IL`, file, CSV)).toMatchObject({ count: 3 });

    const first = await check(api, "Millbrook", "12 Orchard Street");
    expect(first.prompts).toMatchObject([{ id: "address.street", question: "Is that North or South Orchard Street?" }]);
    const answers = { "address.street": "12-s-orchard-st" };
    expect((await check(api, "Millbrook", "12 Orchard Street", { answers })).prompts).toMatchObject([
      { id: "address.unit" },
    ]);
    answers["address.unit"] = "12-s-orchard-st-apt-2";
    expect(await check(api, "Millbrook", "12 Orchard Street", { answers })).toMatchObject({
      verdict: "accept",
      record: { address: "12 S ORCHARD ST APT 2" },
      parsed: { address: { verification: "confirmed" } },
    });
  });

  test("a load replaces its name's points, and a refused one leaves them", async () => {
    const { api } = service;
    await api.call("PUT", `${SETS}/dunmore`, town("DUNMORE", "1,ELM ST"), CSV);
    await api.call("PUT", `${SETS}/dunmore`, town("DUNMORE", "2,ELM ST"), CSV);
    for (const file of ["", "a,b\n1,2", town("DUNMORE"), gzipSync(town("DUNMORE", "3,ELM ST")).subarray(0, 40)]) {
      expect((await api.send("PUT", `${SETS}/dunmore`, file, CSV)).json).toMatchObject({ status: 400 });
    }
    expect(await verificationOf(api, "Dunmore", "1 Elm St")).toBe("unconfirmed");
    expect(await verificationOf(api, "Dunmore", "2 Elm St")).toBe("confirmed");
  });

  test("loads that race leave one set, and deleting it leaves nothing", async () => {
    const { api, services } = service;
    const chunks = async () => (await services.database.rows(sql`select 1 from blob_chunks`)).length;
    const listed = async () => (await api.call("GET", SETS)).sets.filter(({ name }) => name === "fenn");
    const before = await chunks();
    await Promise.all(
      [1, 2, 3].map((number) => api.call("PUT", `${SETS}/fenn`, town("FENN", `${number},ELM ST`), CSV)),
    );
    expect(await listed()).toMatchObject([{ count: 1, inUse: true }]);

    expect((await api.send("DELETE", `${SETS}/fenn`)).status).toBe(204);
    expect((await api.send("DELETE", `${SETS}/fenn`)).status).toBe(404);
    expect([await listed(), await chunks()]).toEqual([[], before]);
    expect(await verificationOf(api, "Fenn", "1 Elm St")).toBe("uncovered");
  });

  test("a public key gets suggestions, and only a steward of everything changes sets", async () => {
    const feature = { type: "Feature", properties: { number: 7, street: "Kestrel Ct", city: "Alder", region: "IL" } };
    const geoJson = { "content-type": "application/geo+json-seq" };
    await service.api.call("PUT", `${SETS}/alder`, gzipSync(JSON.stringify(feature)), geoJson);
    const visitor = await service.api.as("public");
    expect(await visitor.call("GET", "/v1/addresses/suggest?q=7+kes")).toEqual({
      suggestions: [
        { label: "7 KESTREL CT, ALDER IL", values: { address: "7 KESTREL CT", city: "ALDER", region: "IL" } },
      ],
    });
    for (const api of [await service.api.as("agent"), await service.api.as("steward", { collections: ["contacts"] })]) {
      expect((await api.send("PUT", `${SETS}/alder`, town("ALDER", "1,ELM ST"), CSV)).status).toBe(403);
      expect((await api.send("DELETE", `${SETS}/alder`)).status).toBe(403);
    }
  });
});

test("sets of many chunks outlast a restart, but one from another release is set aside", async () => {
  const installation = await createInstallation();
  const first = await startOn(installation);
  const houses = Array.from({ length: 70_000 }, (_, at) => `${at + 1},ELM ST`);
  await first.api.call("PUT", `${SETS}/dunmore`, town("DUNMORE", houses.join(",DUNMORE,IL\n")), CSV);
  await first.api.call("PUT", `${SETS}/fenn`, town("FENN", "1,ELM ST"), CSV);
  await first.services.database.rows(sql`update reference_sets set image_version = 0 where name = 'fenn'`);
  await first.close();

  const { api, close } = await startOn(installation);
  expect(await verificationOf(api, "Dunmore", "70000 Elm St")).toBe("confirmed");
  expect(await verificationOf(api, "Fenn", "1 Elm St")).toBe("uncovered");
  expect((await api.call("GET", SETS)).sets.map(({ inUse }) => inUse)).toEqual([true, false]);
  await close();
  await installation.remove();
});

test.runIf(hasServers)("a load and a deletion reach the other replicas", async () => {
  const installation = await createInstallation("postgres");
  const [one, other] = [await startOn(installation), await startOn(installation)];
  const becomes = (verification) =>
    vi.waitFor(async () => expect(await verificationOf(other.api, "Fenn", "1 Elm St")).toBe(verification), 10_000);
  await one.api.call("PUT", `${SETS}/fenn`, town("FENN", "1,ELM ST"), CSV);
  await becomes("confirmed");
  await one.api.call("DELETE", `${SETS}/fenn`);
  await becomes("uncovered");
  await Promise.all([one.close(), other.close()]);
  await installation.remove();
});
