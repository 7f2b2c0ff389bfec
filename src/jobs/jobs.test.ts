import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { awaitJob, CSV, peopleCsv, runJob } from "../testing/files.js";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { dropExpired } from "./expiry.js";
import { unpacked } from "./stored-slices.js";
import { jobSlices, jobs } from "./tables.js";

const HEADER = "id,name,email,dob";
const INES = "Ines Varga,ines.varga@example.org,1984-06-21";
const TOM = "Tom Oduya,t.oduya@example.org,1969-11-30";
const csvOf = (...rows) => `${HEADER}\n${rows.join("\n")}\n`;

describe.each(SET_UPS)("jobs, %s", (setUp) => {
  const service = useService(setUp);
  const run = (collection, query, csv) => runJob(service.api, collection, query, csv);
  const start = (collection, csv, headers = {}) =>
    service.api.send("POST", `${collection}/jobs?mode=import`, csv, { ...CSV, ...headers });
  const resultOf = (id, query = "") => service.api.lines("GET", `/v1/jobs/${id}/result?${query}`);
  const countsOf = async (collection) => (await service.api.call("GET", collection)).counts;
  const revert = async ({ id }) => {
    const job = await awaitJob(service.api, (await service.api.call("POST", `/v1/jobs/${id}/revert`)).id);
    return service.api.call("GET", `/v1/jobs/${job.id}/result`);
  };
  const forget = (collection, ...ids) => {
    const { id } = service.services.collections.all().find(({ name }) => collection.endsWith(name));
    return service.services.jobs.forget(
      id,
      ids.map((id) => ({ id })),
    );
  };
  async function keptText(collection) {
    const { database } = service.services;
    const where = sql`${jobSlices} join jobs on jobs.id = job_id where jobs.collection = ${collection.split("/").at(-1)}`;
    const slices = await database.copyOut({ packed: jobSlices.packed }, where);
    return Buffer.concat(await Promise.all(slices.map(unpacked))).toString();
  }

  test("an import ends with a summary, and a result for each row", async () => {
    const people = await service.api.collection();
    const job = await run(
      people,
      "mode=import&system=crm",
      csvOf(`1,${INES}`, `2,${INES.toUpperCase()}`, `3,${TOM}`, "4"),
    );
    expect(job).toMatchObject({ kind: "import", state: "done", progress: 1, rows: 4 });
    expect(job.summary).toMatchObject({
      verdicts: { accept: 3, confirm: 0, reject: 1 },
      reasons: { "name.cased": 1, "row.cell_count": 1 },
      matches: { new: 2, matched: 1, possible: 0 },
      outcomes: { created: 2, linked: 1 },
    });
    const [first, second, , broken] = await resultOf(job.id);
    expect(second.stored).toEqual({ recordId: "crm:2", entityId: first.stored.entityId, outcome: "linked" });
    expect([first.duplicates, second.duplicates]).toMatchObject([[], [{ recordId: "crm:1", decision: "match" }]]);
    expect(broken).toMatchObject({ row: 4, verdict: "reject", error: { line: 5, text: "4" } });
    expect((await resultOf(job.id, "filter=matched")).map(({ id }) => id)).toEqual(["2"]);
  });

  test("the rows of a distinct import never join each other", async () => {
    const people = await service.api.collection();
    await run(people, "mode=import&distinct=true", csvOf(`1,${INES}`, `2,${INES}`));
    expect(await countsOf(people)).toEqual({ records: 2, entities: 2 });
  });

  test("a check names duplicates in the file apart from those in the master, and stores nothing", async () => {
    const people = await service.api.collection();
    await run(people, "mode=import", csvOf(`m,${TOM}`));
    const job = await run(people, "mode=check", csvOf(`a,${INES}`, `b,${TOM}`, `c,${INES}`));
    expect(await resultOf(job.id)).toMatchObject([
      { duplicates: [], duplicateRows: [{ row: 3, id: "c", decision: "match" }] },
      { duplicates: [{ recordId: "m" }], duplicateRows: [] },
      { duplicates: [], duplicateRows: [{ row: 1, id: "a", decision: "match" }] },
    ]);
    expect(job.summary.matches).toEqual({ new: 2, matched: 1, possible: 0, inFile: 1 });
    expect((await countsOf(people)).records).toBe(1);
  });

  test.each(["check", "import"])("the result of a %s can be fetched from any row", async (mode) => {
    const { id } = await run(await service.api.collection(), `mode=${mode}`, peopleCsv(720));
    const all = await resultOf(id);
    expect(all.map(({ row }) => row)).toEqual(Array.from({ length: 720 }, (_, at) => at + 1));
    for (const from of [2, 501, 650, 721]) expect(await resultOf(id, `from=${from}`)).toEqual(all.slice(from - 1));
  });

  test("a revert undoes what the import did, and nothing that came after", async () => {
    const people = await service.api.collection();
    await run(people, "mode=import", csvOf(`1,${INES}`, `2,${TOM}`));
    const job = await run(people, "mode=import", csvOf("1,Wrong Person,,", `2,${TOM}`, `3,${TOM}`, "4,Al Ray,,"));
    await service.api.store(people, "4", { name: "Alan Ray" });
    expect(await revert(job)).toEqual({ deleted: 1, restored: 1, kept: 1 });
    const names = (await service.api.lines("GET", `${people}/export`)).map(({ id, source }) => [id, source.name]);
    expect(names).toEqual([
      ["1", "Ines Varga"],
      ["2", "Tom Oduya"],
      ["4", "Alan Ray"],
    ]);
  });

  test("many updates are stored, and reverted, whole", async () => {
    const people = await service.api.collection();
    await run(people, "mode=import", peopleCsv(250));
    const job = await run(people, "mode=import", peopleCsv(250).replaceAll("example.org", "example.net"));
    expect(job.summary.outcomes).toEqual({ updated: 250 });
    expect(await revert(job)).toEqual({ deleted: 0, restored: 250, kept: 0 });
  });

  test("imports into one collection take turns, and a cancelled one can be reverted", async () => {
    const people = await service.api.collection();
    const { json: long } = await start(people, peopleCsv(4000));
    const { json: next } = await start(people, csvOf(`x,${INES}`));
    await awaitJob(service.api, long.id, ({ summary }) => Boolean(summary));
    expect((await service.api.send("GET", `/v1/jobs/${next.id}/result`)).json.detail).toMatch(/still queued/);

    const cancelled = await service.api.call("POST", `/v1/jobs/${long.id}/cancel`);
    expect([cancelled.state, (await awaitJob(service.api, next.id)).state]).toEqual(["cancelled", "done"]);
    const stored = (await resultOf(long.id)).length;
    expect((await countsOf(people)).records).toBe(stored + 1);
    expect(await revert(long)).toMatchObject({ deleted: stored });
    expect(await countsOf(people)).toEqual({ records: 1, entities: 1 });
  });

  test("a retry with the same key is the same job", async () => {
    const people = await service.api.collection();
    const key = { "idempotency-key": "march" };
    const [first, again] = [await start(people, csvOf(`,${INES}`), key), await start(people, csvOf(`,${INES}`), key)];
    expect([again.status, again.json.id]).toEqual([202, first.json.id]);
    expect((await start(people, csvOf(`,${TOM}`), key)).status).toBe(409);
  });

  test("an agent sees its own jobs, and a steward all in its collections", async () => {
    const people = await service.api.collection();
    const collection = people.split("/").at(-1);
    const [agent, other] = [await service.api.as("agent"), await service.api.as("agent")];
    const [older, newer] = [await runJob(agent, people, "", csvOf()), await runJob(agent, people, "", csvOf())];
    const listed = async (api, query = "") => (await api.call("GET", `/v1/jobs?${query}`)).jobs.map(({ id }) => id);
    expect(await listed(agent)).toEqual([newer.id, older.id]);
    expect(await listed(agent, `before=${newer.id}`)).toEqual([older.id]);
    expect(await listed(await service.api.as("steward", { collections: [collection] }))).toEqual([newer.id, older.id]);
    expect(await listed(other)).toEqual([]);
    expect((await other.send("GET", `/v1/jobs/${older.id}/result`)).status).toBe(404);
  });

  test("an erased person leaves every result and stored reply", async () => {
    const people = await service.api.collection();
    const imported = await run(people, "mode=import", csvOf(`1,${INES}`, `2,${TOM}`));
    await run(people, "mode=import", csvOf(`1,${INES.replace("Ines", "Inez")}`));
    await run(people, "mode=check", csvOf(`,${INES}`));
    await service.api.call("POST", `${people}/batch?mode=import`, csvOf(`1,${INES}`), {
      ...CSV,
      "idempotency-key": "k",
    });
    expect(await keptText(people)).toMatch(/varga/i);

    await forget(people, "1");
    expect(await keptText(people)).not.toMatch(/varga/i);
    expect(await resultOf(imported.id)).toMatchObject([{ row: 1, error: { code: "row.erased" } }, { id: "2" }]);
  });

  test("a person erased during a job is not in what it saves afterwards", async () => {
    const people = await service.api.collection();
    const { json } = await start(people, `${peopleCsv(4000)}last,${INES}\n`);
    await awaitJob(service.api, json.id, ({ summary }) => Boolean(summary));
    await forget(people, "last");
    await awaitJob(service.api, json.id);
    expect(await keptText(people)).not.toMatch(/varga/i);
  });

  test("results expire, and go with their job or collection", async () => {
    const { database } = service.services;
    const people = await service.api.collection();
    const expiring = await run(people, "mode=check", csvOf(`1,${INES}`));
    await database.orm
      .update(jobs)
      .set({ expiresAt: new Date(0) })
      .where(eq(jobs.id, expiring.id));
    await dropExpired(database);
    expect((await service.api.send("GET", `/v1/jobs/${expiring.id}/result`)).json.detail).toMatch(/expired/);
    await service.api.call("DELETE", `/v1/jobs/${(await run(people, "mode=check", csvOf(`1,${INES}`))).id}`);
    expect(await keptText(people)).toBe("");

    const { id } = await run(people, "mode=check", csvOf(`1,${INES}`));
    await service.api.call("DELETE", people);
    expect(await database.orm.select().from(jobSlices).where(eq(jobSlices.jobId, id))).toEqual([]);
  });
});
