import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createInstallation } from "../testing/servers.js";
import { spawnOn } from "../testing/service.js";

test("the printed call comes back corrected, with the question and a duplicate; more await review; real data is not touched", async () => {
  const installation = await createInstallation();
  const { DATA_DIR } = installation.env;
  const env = {
    ...installation.env,
    TMPDIR: DATA_DIR,
    DATA_DIR: join(DATA_DIR, "real"),
    DATABASE_URL: "postgres://127.0.0.1:1/real",
  };
  const { output, stop } = await spawnOn({ env }, "demo");
  try {
    await vi.waitFor(() => expect(output.text).toContain("Ctrl-C"));
    const [curl] = /curl .*?}}'/s.exec(output.text);
    const result = JSON.parse(execFileSync("sh", ["-c", curl], { encoding: "utf8" }));

    expect(result.record).toMatchObject({ name: "Peggy Lindholme", address: "100 MAIN ST", state: "OH" });
    expect(result.prompts[0].question).toBe("Is that North or South Main Street?");
    expect(result.duplicates[0]).toMatchObject({ decision: "match", record: { name: "Margaret Lindholm" } });
    expect(result.duplicates[0].evidence).toContainEqual(expect.objectContaining({ level: "nickname" }));

    const [, url, key] = /The console: +(\S+)\/#key=(\S+)/.exec(output.text);
    const headers = { authorization: `Bearer ${key}` };
    const queue = await (await fetch(`${url}/v1/collections/contacts/reviews/duplicates`, { headers })).json();
    expect(queue.duplicates.flatMap(({ evidence }) => evidence)).toContainEqual(
      expect.objectContaining({ field: "name.given", level: "nickname" }),
    );
  } finally {
    expect(await stop("SIGINT")).toBe(0);
  }
  expect(existsSync(env.DATA_DIR)).toBe(false);
  expect(readdirSync(DATA_DIR)).toEqual([]);
  await installation.remove();
});
