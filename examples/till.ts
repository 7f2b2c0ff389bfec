// A till that never keeps a queue of people waiting: a sign-up goes to disk first, and to the service when it can.
//   DQ_FIREWALL_KEY=TILL_KEY npx tsx examples/till.ts ./outbox '{"name": "Ana Ruiz", "phone": "740 555 0163"}'
import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createClient, type FlatRecord, RefusedError, type StoreRequest } from "dq-firewall/client";

const { DQ_FIREWALL_URL: url = "http://127.0.0.1:8080", DQ_FIREWALL_KEY: key = "" } = process.env;
const firewall = createClient({ url, key, timeoutMs: 2000, retries: 0 });
const [outbox = "outbox", customer] = process.argv.slice(2);

async function enqueue(record: FlatRecord): Promise<void> {
  // `observedAt` keeps a sign-up that waited for days from replacing newer details.
  const request: StoreRequest = { record, unattended: true, observedAt: new Date().toISOString() };
  const path = join(outbox, `${Date.now()}-${randomUUID()}`);
  await writeFile(path, JSON.stringify(request), { flush: true });
  await rename(path, `${path}.json`);
}

async function send(name: string): Promise<void> {
  const path = join(outbox, name);
  try {
    // The file's name outlives a restart, so a store whose reply was lost is not made twice.
    const { stored } = await firewall.store(JSON.parse(await readFile(path, "utf8")), { idempotencyKey: name });
    console.log(`${stored.outcome} ${stored.entityId}`);
    await rm(path);
  } catch (error) {
    // A request that is itself at fault is set aside, so that it does not hold up the rest.
    if (!(error instanceof RefusedError && [400, 413].includes(error.problem.status))) throw error;
    await rename(path, `${path}.refused`);
    console.log(`refused: ${error.message}`);
  }
}

await mkdir(outbox, { recursive: true });
if (customer) await enqueue(JSON.parse(customer));
try {
  for (const name of (await readdir(outbox)).sort()) if (name.endsWith(".json")) await send(name);
} catch (error) {
  console.log(`kept for later: ${error}`);
}
