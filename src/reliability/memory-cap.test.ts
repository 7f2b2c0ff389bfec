import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../testing/servers.js";
import { spawnOn } from "../testing/service.js";

const HEAP_MB = 128;
const CONTACTS = "/v1/collections/contacts";

test("input far past each limit is refused by name, by a service whose heap could not hold it", async () => {
  const installation = await createInstallation();
  const { api, stop } = await spawnOn({
    env: { ...installation.env, NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` },
  });
  onTestFinished(() => stop().then(installation.remove));
  const megabyte = gzipSync("a".repeat(2 ** 20));
  const bomb = Buffer.concat([gzipSync("name\n"), ...Array(8 * HEAP_MB).fill(megabyte)]);
  const fields = Object.fromEntries(Array.from({ length: 50_000 }, (_, i) => [`f${i}`, 1]));

  const refusals = [
    [await api.send("POST", `${CONTACTS}/check`, "[".repeat(400_000) + "]".repeat(400_000)), /nested/],
    [await api.send("POST", `${CONTACTS}/check`, { record: fields }), /1000 fields/],
    [await api.send("POST", `${CONTACTS}/check`, { record: { note: "a".repeat(900_000) } }), /64 KB/],
    [await api.send("POST", `${CONTACTS}/batch?mode=check`, bomb, { "content-type": "text/csv" }), /200 times/],
  ];
  for (const [{ status, json }, limit] of refusals)
    expect([status < 500, json.detail]).toEqual([true, expect.stringMatching(limit)]);
  expect((await api.check(CONTACTS, { name: "ana silva" })).record.name).toBe("Ana Silva");
});
