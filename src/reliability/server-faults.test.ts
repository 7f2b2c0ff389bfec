import { Index, Meilisearch } from "meilisearch";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { keyQuery } from "../candidates/meilisearch-server.js";
import { hasServerPrograms, startOwnMeilisearch, startOwnPostgres } from "../testing/own-servers.js";
import { startProxy } from "../testing/proxy.js";
import { createInstallation } from "../testing/servers.js";
import { startOn } from "../testing/service.js";
import { eventually, Writers } from "../testing/writers.js";

const ANA = { name: "ANA SILVA", email: "ana.silva@example.org", dob: "1979-03-02" };

describe.skipIf(!hasServerPrograms)("with servers that fail", () => {
  let [postgres, meilisearch, network, installation, service, api] = [];
  beforeAll(async () => {
    [postgres, meilisearch] = await Promise.all([startOwnPostgres(), startOwnMeilisearch()]);
    network = await startProxy(postgres.url);
    installation = await createInstallation();
    service = await startOn({ env: { ...installation.env, DATABASE_URL: network.url, MEILI_URL: meilisearch.url } });
    api = service.api;
  });
  afterAll(async () => {
    await service?.close();
    network?.close();
    await Promise.all([postgres?.remove(), meilisearch?.remove(), installation?.remove()]);
  });

  async function underLoad() {
    const contacts = await api.collection();
    const writers = new Writers(api, contacts);
    onTestFinished(() => writers.stop());
    await writers.progress();
    return { contacts, writers };
  }

  /** Waits until Meilisearch holds every record of a collection, and its marker. */
  async function indexed(contacts) {
    const { collections, indexes } = service.services;
    const head = await collections
      .all()
      .find(({ name }) => contacts.endsWith(name))
      .head();
    const index = new Meilisearch({ host: meilisearch.url }).index(indexes.meilisearch.indexNameOf(head));
    await eventually(async () => {
      expect((await index.search(null, keyQuery([]))).hits[0].lastChange).toBe(head.lastChange);
      expect((await index.getStats()).numberOfDocuments).toBe(head.recordCount + 1);
    });
    return index;
  }

  test.each([
    ["shut down", () => postgres.stop("fast"), () => postgres.start()],
    ["crashed", () => postgres.stop("immediate"), () => postgres.start()],
    ["gone silent", () => network.silence(), () => network.reset()],
  ])("PostgreSQL %s: checks still clean, writes get 503, and all resumes by itself", async (_how, fail, mend) => {
    const page = await api.as("public");
    const { contacts, writers } = await underLoad();
    const healthy = await api.check(contacts, ANA);
    await fail();
    try {
      expect(await api.check(contacts, ANA)).toEqual({ ...healthy, duplicatesUnavailable: true });
      expect(await page.check(contacts, ANA)).toEqual(healthy);
      const { status, headers } = await api.send("POST", `${contacts}/records`, { record: ANA });
      expect([status, headers.get("retry-after")]).toEqual([503, "1"]);
      expect((await api.send("GET", "/readyz")).status).toBe(200);
    } finally {
      await mend();
    }
    await writers.progress();
    await writers.expectEachOnce();
    await writers.expectLatestFound();
    expect(await api.check(contacts, ANA)).toEqual(healthy);
  });

  test("a start without PostgreSQL fails with the cause", async () => {
    const env = { ...installation.env, DATABASE_URL: `${postgres.url}_missing` };
    await expect(startOn({ env })).rejects.toThrow(/DATABASE_URL names: database "postgres_missing" does not exist/);
  });

  test.each([
    ["stopped", () => meilisearch.kill(), () => meilisearch.start()],
    ["too slow", () => meilisearch.freeze(), () => meilisearch.thaw()],
    ["wiped", () => meilisearch.kill().then(meilisearch.wipe), () => meilisearch.start()],
  ])("Meilisearch %s: no request fails, duplicates are found, and it catches up", async (_how, fail, mend) => {
    const { contacts, writers } = await underLoad();
    await fail();
    try {
      await writers.progress();
      await writers.expectLatestFound();
    } finally {
      await mend();
    }
    await writers.expectLatestFound();
    await writers.expectEachOnce();
    await indexed(contacts);
    await writers.expectLatestFound();
    expect(writers.failures).toEqual([]);
    await api.call("DELETE", contacts);
  });

  test("an index that is emptied just before it is fed is not trusted, and is rebuilt", async () => {
    const contacts = await api.collection();
    await api.store(contacts, "ana", ANA);
    const index = await indexed(contacts);
    const { updateDocuments } = Index.prototype;
    const feeding = vi.spyOn(Index.prototype, "updateDocuments").mockImplementation(async function (...request) {
      if (this.uid === index.uid) {
        feeding.mockRestore();
        await index.deleteAllDocuments();
      }
      return updateDocuments.apply(this, request);
    });
    await api.store(contacts, "bo", { name: "Bo Lund", email: "bo@example.org" });
    await indexed(contacts);
    expect((await api.check(contacts, ANA)).duplicates).toHaveLength(1);
  });

  test("records that together pass Meilisearch's limit on a request are fed in parts", async () => {
    const contacts = await api.collection();
    await meilisearch.kill();
    const notes = "-".repeat(60_000);
    const stores = Array.from({ length: 400 }, (_, i) =>
      api.store(contacts, `r${i}`, { email: `r${i}@example.org`, notes }),
    );
    await Promise.all(stores).finally(() => meilisearch.start());
    await indexed(contacts);
  });
});
