import { expect, onTestFinished, test } from "vitest";
import { awaitJob, CSV, peopleCsv } from "../testing/files.js";
import { createInstallation, SET_UPS } from "../testing/servers.js";
import { spawnOn } from "../testing/service.js";

const ROWS = 8000;
const CONTACTS = "/v1/collections/contacts";

test.each(SET_UPS)("an import that is killed, and then stopped, stores each row once: %s", async (setUp) => {
  const installation = await createInstallation(setUp);
  let service = await spawnOn(installation);
  onTestFinished(async () => {
    await service.stop("SIGKILL");
    await installation.remove();
  });
  // With no ids, a row that was stored twice would be two records.
  const file = peopleCsv(ROWS).replace("id,", "ref,");
  const { id } = await service.api.call("POST", `${CONTACTS}/jobs?mode=import`, file, CSV);
  const doneIn = ({ summary }) => Object.values(summary?.outcomes ?? {}).reduce((sum, rows) => sum + rows, 0);

  let done = 0;
  for (const signal of ["SIGKILL", "SIGTERM"]) {
    await awaitJob(service.api, id, (job) => doneIn(job) > done);
    await service.stop(signal);
    service = await spawnOn(installation);
    done = doneIn(await service.api.call("GET", `/v1/jobs/${id}`));
    expect(done).toBeLessThan(ROWS);
  }

  const job = await awaitJob(service.api, id);
  expect([job.state, doneIn(job)]).toEqual(["done", ROWS]);
  const stored = await service.api.lines("GET", `${CONTACTS}/export`);
  expect(stored.map(({ source }) => source.ref)).toEqual(Array.from({ length: ROWS }, (_, at) => `p${at + 1}`));
  const results = await service.api.lines("GET", `/v1/jobs/${id}/result?detail=summary`);
  expect(results.map((line) => line.stored.recordId)).toEqual(stored.map((record) => record.id));

  // A person's two rows meet even where the crash came between them.
  const entitiesOf = new Map();
  for (const { source, entityId } of stored) {
    const person = [source.name, source.email, source.dob].join();
    entitiesOf.set(person, new Set(entitiesOf.get(person)).add(entityId));
  }
  expect(entitiesOf.size).toBeLessThan(ROWS);
  expect([...entitiesOf].filter(([, entities]) => entities.size > 1)).toEqual([]);
});
