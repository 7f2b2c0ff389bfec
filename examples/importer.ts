// Imports a file as the source system saved it, and lists the rows that someone should look at.
//   DQ_FIREWALL_KEY=AGENT_KEY npx tsx examples/importer.ts customers.csv
import { openAsBlob } from "node:fs";
import { createClient } from "dq-firewall/client";

const { DQ_FIREWALL_URL: url = "http://127.0.0.1:8080", DQ_FIREWALL_KEY: key = "" } = process.env;
const firewall = createClient({ url, key });

const file = await openAsBlob(process.argv[2] ?? "");
const { id } = await firewall.startJob(file, { mode: "import", system: "billing" });
const job = await firewall.waitForJob(id);
if (job.state !== "done") throw new Error(`The job ended ${job.state}. ${job.error ?? ""}`);
console.log(JSON.stringify(job.summary?.outcomes));

for await (const { row, error, fields } of firewall.jobResults(id, { filter: "invalid" })) {
  const invalid = Object.keys(fields).filter((name) => fields[name]?.status === "invalid");
  console.log(`row ${row}: ${error?.message ?? `invalid ${invalid.join(", ")}`}`);
}
