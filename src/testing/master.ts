import { expect, vi } from "vitest";
import { homesIn, People } from "../demo/people.js";
import type { TestService } from "./service.js";

export const HOME = { address: "41 Perry St Apt 6", city: "Dayton", state: "OH", zip: "45402" };
export const ADA = { name: "Adalind Vossberg", email: "adalind@example.org", dob: "1971-04-19", ...HOME };
export const STRANGERS = { a: { name: "Ivo Lang" }, b: { name: "Mina Roth" }, c: { name: "Teo Marsh" } };
export const people = new People(7, homesIn([{ city: "Dayton", state: "OH", zip: "45402" }]));

const PATIENCE_MS = 60_000;

/** A new collection that holds these records, and the calls that tests make on it. */
export async function masterOf({ api, services }: TestService, records: Record<string, object>, settings = {}) {
  const path = await api.collection(settings);
  for (const [id, record] of Object.entries(records)) await api.store(path, id, record);
  const collection = await services.collections.get(path.split("/").at(-1) ?? "", { id: "test", role: "admin" });
  const get = (route: string) => api.call("GET", path + route);
  const post = (route: string, body?: unknown) => api.call("POST", path + route, body);
  return {
    api,
    path,
    collection,
    get,
    post,
    entityOf: async (id: string) => get(`/entities/${(await get(`/records/${id}`)).entityId}`),
    decide: (a: string, b: string, decision: string) =>
      api.send("POST", `${path}/decisions`, { recordIds: [a, b], decision }),

    /** Each entity's record ids, run together. */
    groups: async () =>
      (await api.lines("GET", `${path}/export/golden`)).map(({ recordIds }) => recordIds.join("")).sort(),

    /** Starts a job and returns its result. */
    async run(route: string, body?: unknown) {
      const job = `/v1/jobs/${(await post(route, body)).id}`;
      await vi.waitFor(async () => expect((await api.call("GET", job)).state).toBe("done"), PATIENCE_MS);
      return api.call("GET", `${job}/result`);
    },

    /** Waits until Meilisearch, if it is in use, holds that many records with a word. */
    async indexed(word: string, count: number) {
      const { meilisearch } = services.indexes;
      const index = meilisearch?.feeder.index(meilisearch.indexNameOf(await collection.head()));
      if (index) await vi.waitFor(async () => expect((await index.search(word)).hits).toHaveLength(count), PATIENCE_MS);
    },
  };
}
