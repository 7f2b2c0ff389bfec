import { describe, expect, onTestFinished, test } from "vitest";
import { awaitJob, CSV, peopleCsv } from "../testing/files.js";
import { createInstallation, SET_UPS } from "../testing/servers.js";
import { spawnOn, useService } from "../testing/service.js";
import { Jobs } from "./jobs.js";

const ROWS = 8000;
const CONTACTS = "/v1/collections/contacts";

const doneIn = ({ summary }) => Object.values(summary?.outcomes ?? {}).reduce((sum, rows) => sum + rows, 0);

test.each(SET_UPS)("an import that is killed half way stores each row once: %s", async (setUp) => {
  const installation = await createInstallation(setUp);
  let service = await spawnOn(installation);
  onTestFinished(async () => {
    await service.stop("SIGKILL");
    await installation.remove();
  });
  // With no ids, a row that was stored twice would be two records.
  const file = peopleCsv(ROWS).replace("id,", "ref,");
  const { id } = await service.api.call("POST", `${CONTACTS}/jobs?mode=import`, file, CSV);

  await awaitJob(service.api, id, (job) => doneIn(job) > 0);
  await service.stop("SIGKILL");
  service = await spawnOn(installation);
  const { records } = (await service.api.call("GET", CONTACTS)).counts;
  expect(records).toBeGreaterThan(0);
  expect(records).toBeLessThan(ROWS);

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

describe("a replica that stops", () => {
  const service = useService();

  test("hands its job back, and the next goes on from the checkpoint", async () => {
    const { id } = await service.api.call("POST", `${CONTACTS}/jobs?mode=check`, peopleCsv(ROWS), CSV);
    await awaitJob(service.api, id, ({ summary }) => Boolean(summary));
    await service.services.jobs.close();
    expect((await service.api.call("GET", `/v1/jobs/${id}`)).state).toBe("queued");

    const next = new Jobs(service.services);
    onTestFinished(() => next.close());
    const { verdicts } = (await awaitJob(service.api, id)).summary;
    expect(verdicts.accept + verdicts.confirm + verdicts.reject).toBe(ROWS);
    const results = await service.api.lines("GET", `/v1/jobs/${id}/result?detail=summary`);
    expect(results.map(({ row }) => row)).toEqual(Array.from({ length: ROWS }, (_, at) => at + 1));
  });
});
