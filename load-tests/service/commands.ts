import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { townAsCsv } from "../../src/demo/town.js";
import { builtModule } from "../../src/threads/remote.js";
import { secondsFor, whole } from "./bench.js";
import type { Scenario } from "./scenarios.js";

const FILE_ROWS = [100, 50_000];
const ON_FILES = ["clean a.csv", "profile a.csv", "dedupe a.csv", "link a.csv b.csv", "import a.csv --system command"];
const OTHERS = [
  "--help",
  "check name=ada",
  "keys list",
  "kb list",
  "reference load town town.csv",
  "reference delete town",
  "export",
];

/** Times each command as a whole process. */
export const commands: Scenario = async ({ api, installation, workload }, report) => {
  const cwd = installation.env.DATA_DIR ?? "";
  const env = { ...process.env, DQ_FIREWALL_URL: api.url, DQ_FIREWALL_KEY: api.key };
  const time = async (command: string, label = "") => {
    const seconds = await secondsFor(async () => {
      const args = [fileURLToPath(builtModule("cli/main")), ...command.split(" ")];
      const [code] = await once(spawn(process.execPath, args, { cwd, env, stdio: "ignore" }), "close");
      if (code !== 0) throw new Error(`${command} exited with ${code}`);
    });
    report(`dq-firewall ${command}${label}`, `${seconds.toFixed(2)} s`);
  };

  writeFileSync(join(cwd, "town.csv"), townAsCsv());
  for (const command of OTHERS) await time(command);
  for (const rows of FILE_ROWS) {
    for (const file of ["a.csv", "b.csv"]) writeFileSync(join(cwd, file), workload.arrivalsAsCsv(rows));
    for (const command of ON_FILES) await time(command, `, ${whole(rows)} rows`);
  }
};
