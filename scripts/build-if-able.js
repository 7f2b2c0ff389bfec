// Plain JavaScript, because it must also run where the development packages are not installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

if (existsSync("node_modules/typescript")) {
  process.exitCode = spawnSync("npm run -s build", { shell: true, stdio: "inherit" }).status ?? 1;
} else if (!existsSync("dist/cli/main.js")) {
  console.error("Building needs the development packages. Run: npm ci --include=dev && npm prune --omit=dev");
  process.exitCode = 1;
}
