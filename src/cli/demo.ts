import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { configFrom } from "../config.js";
import { seedDemo } from "../demo/seed-demo.js";
import { SAMPLE_RECORD } from "../demo/town.js";
import { serveUntilStopped } from "./serve.js";

/** Serves generated data from a temporary directory. It takes no setting but the address, so it cannot touch real data. */
export async function demo({ HOST, PORT }: NodeJS.ProcessEnv): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), "dq-firewall-demo-"));
  process.on("exit", () => rmSync(dataDir, { recursive: true, force: true }));
  const { url, services } = await serveUntilStopped(configFrom({ HOST, PORT, DATA_DIR: dataDir }));
  await seedDemo(services);
  const admin = await services.keys.create({ role: "admin", name: "Demo admin" });
  const page = await services.keys.create({ role: "public", name: "Demo checkout page" });

  console.log(`dq-firewall is listening on ${url} with a generated town and its customers. Check a record:

  curl -s ${url}/v1/collections/contacts/check \\
    -H 'Authorization: Bearer ${admin.key}' \\
    -H 'Content-Type: application/json' \\
    -d '${JSON.stringify({ record: SAMPLE_RECORD })}'

The console:      ${url}/#key=${admin.key}
A checkout form:  ${url}/demo#key=${page.key}

Ctrl-C stops the demo and deletes its data.`);
}
