import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { unpacked } from "../../jobs/stored-slices.js";
import { countValues } from "../../match/training/count-values.js";
import { builtInEngine } from "../../testing/built-in-engine.js";
import { CSV, runJob } from "../../testing/files.js";
import { ADA, HOME, masterOf, people, STRANGERS } from "../../testing/master.js";
import { SET_UPS } from "../../testing/servers.js";
import { useService } from "../../testing/service.js";

describe.each(SET_UPS)("erasure on %s", (setUp) => {
  const service = useService(setUp);

  /** The tables in which some text stands, even as bytes or in a job's compressed slices. */
  async function tablesHolding(pattern) {
    const { database } = service.services;
    const tables = await database.rows(sql`select tablename as name from pg_tables where schemaname = 'public'`);
    const textOf = (value) => (value instanceof Uint8Array ? Buffer.from(value).toString("latin1") : String(value));
    const holding = [];
    for (const { name } of tables) {
      const rows = await database.rows(sql`select * from ${sql.identifier(name)}`);
      if (name === "job_slices") for (const row of rows) row.packed = unpacked(row);
      if (rows.flatMap(Object.values).some((value) => pattern.test(textOf(value)))) holding.push(name);
    }
    return holding.sort();
  }

  test("leaves nothing of the person in any table, and keeps them from coming back", async () => {
    const person = { name: "Xiomara Quillfeather", email: "xiomara@example.org", dob: "1968-07-21", ...HOME };
    const { api, path, post, get, decide, run, entityOf, indexed } = await masterOf(service, {
      "quillfeather-1": person,
      ...STRANGERS,
    });
    const keyed = (key, body) => api.call("POST", `${path}/records`, body, { "idempotency-key": key });
    await keyed("own", { record: person });
    const relative = { id: "other", record: { name: "X Quilfeather", ...HOME }, entity: "new" };
    expect(JSON.stringify(await keyed("other", relative))).toContain("Xiomara");
    await api.store(path, "quillfeather-2", { name: "Xiomara Q" });
    await post("/decisions", { recordIds: ["quillfeather-1", "quillfeather-2"], decision: "same", note: "Xiomara" });
    await api.call("DELETE", `${path}/records/quillfeather-2`);
    await decide("quillfeather-1", "a", "different");
    await run("/jobs?mode=import", [{ id: "quillfeather-3", ...person }]);
    await run("/jobs?mode=check", [{ id: "quillfeather-3", ...person }]);
    await api.call("PUT", `${path}/entities/E1/pins/email`, { recordId: "quillfeather-1" });
    await api.call("PUT", path, { fields: { nick: "firstName" } });
    const traces = /xiomara|quillfeather|1968-?07-?21/i;
    const holders = ["changes", "decisions", "job_slices", "pins", "record_features", "records", "replies"];
    expect(await tablesHolding(traces)).toEqual(holders);
    await indexed("xiomara", 3);

    await post("/entities/E1/erase");
    await indexed("xiomara", 0);
    expect((await keyed("own", { record: person })).stored.outcome).toBe("suppressed");
    expect((await keyed("other", relative)).stored.recordId).toBe("other");
    for (const id of ["quillfeather-1", "quillfeather-2"]) {
      expect((await keyed(id, { id, record: person })).stored.outcome).toBe("suppressed");
    }
    expect(await tablesHolding(traces)).toEqual([]);
    expect((await api.send("GET", `${path}/entities/E1`)).status).toBe(404);
    expect((await get("/search?q=xiomara")).hits).toEqual([]);
    expect((await entityOf("a")).decisions).toEqual([]);
    expect((await get("")).counts).toEqual({ records: 4, entities: 4 });
    const erased = (await get("/changes")).changes.filter(({ kind }) => kind === "erased");
    expect(erased).toMatchObject(Array(3).fill({ entityId: "E1", recordId: null }));
  });

  test("finds rows that had no id, in jobs run before and after they were stored", async () => {
    const { api, path, post } = await masterOf(service, {});
    const file = "name,email,dob\nOTTOLINE FARQUHAR,ottoline@example.org,3/14/1977\nIvo Lang,ivo@example.org,\n";
    const before = await runJob(api, path, "mode=check", file);
    for (const mode of ["profile", "import"]) await runJob(api, path, `mode=${mode}`, file);
    await runJob(api, path, "mode=check", file.replace("OTTOLINE", "Otoline"));
    await api.call("POST", `${path}/batch?mode=import`, file, { ...CSV, "idempotency-key": "again" });

    await post("/entities/E1/erase");
    expect(await tablesHolding(/ottoline|farquhar/i)).toEqual([]);
    const lines = await api.lines("GET", `/v1/jobs/${before.id}/result`);
    expect(lines).toMatchObject([{ error: { code: "row.erased" } }, { record: { name: "Ivo Lang" } }]);
  });

  test("an erased row that is imported again joins nobody", async () => {
    const { name, email, dob } = ADA;
    const { post, run, groups } = await masterOf(service, { x: ADA });
    await post("/records/x/erase");
    await run("/jobs?mode=import", [
      { id: "a", name, email },
      { id: "b", name, dob, ...HOME },
      { id: "x", ...ADA },
    ]);
    expect(await groups()).toEqual(["a", "b"]);
  });

  test("of a bridging record splits what it bridged", async () => {
    const { name, email, dob } = ADA;
    const records = { a: { name, email }, b: { name, dob, ...HOME }, x: ADA };
    const { post, groups } = await masterOf(service, records);
    expect(await groups()).toEqual(["abx"]);
    await post("/records/x/erase");
    expect(await groups()).toEqual(["a", "b"]);
  });

  test("takes a person's rare values out of the models' counts", async () => {
    const twin = { ...ADA, name: "Bertram Vossberg", email: "bertram@example.org" };
    const { collection, post, run } = await masterOf(service, { a: ADA, twin });
    await post(
      "/batch?mode=import",
      Array.from({ length: 60 }, (_, i) => people.customer(i)),
    );
    await run("/train");
    const { id } = collection;
    const countedValues = async () => {
      const [{ model }] = await service.services.database.rows(
        sql`select model from models where collection_id = ${id}`,
      );
      return JSON.parse(model).frequencies.hashes;
    };
    const surname = valueIdsOf({ lastName: "Vossberg" });
    const before = await countedValues();
    await post("/entities/E1/erase");
    const after = await countedValues();
    expect(before.filter((hash) => surname.includes(hash) && !after.includes(hash))).not.toEqual([]);
    expect(after.length).toBeGreaterThan(before.length / 2);
    expect(collection.engine.spec.model.frequencies.hashes).toEqual(after);
  });
});

function valueIdsOf(record) {
  const { features } = builtInEngine.prepare(record);
  return countValues([[features], [features]], builtInEngine.scorer.fields).hashes;
}
