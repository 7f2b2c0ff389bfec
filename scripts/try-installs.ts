import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Installs the package as its users do, outside the checkout, and runs the demo from each installation.

const DEMO_PATIENCE_MS = 300_000;
const CLIENT_PROGRAM = `
  import { createClient } from "dq-firewall/client";
  const [url, key] = process.argv.slice(1);
  for await (const line of createClient({ url, key }).batch([{ name: "ODILE VARNHAGEN" }])) console.log(line.record.name);`;

const outputOf = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

function found(pattern: RegExp, text: string): string {
  const [match] = pattern.exec(text) ?? [];
  assert(match, `Nothing like ${pattern} in: ${text}`);
  return match;
}

async function tryPage(url: string): Promise<void> {
  const html = await (await fetch(url)).text();
  found(/<script/, html);
  for (const [path] of html.matchAll(/(?<=(?:src|href)=")[^":]+\.(?:js|css)(?=")/g)) {
    const asset = await fetch(new URL(path, url));
    assert(asset.ok && (await asset.text()).length > 0, `${url} lacks ${path}`);
  }
}

async function tryDemo(folder: string, printed: string): Promise<void> {
  const url = found(/(?<=listening on )\S+/, printed);
  const { prompts, duplicates } = JSON.parse(outputOf(folder, "sh", "-c", found(/curl .*?}}'/s, printed)));
  assert.match(prompts[0].question, /North or South Main Street/);
  assert.equal(duplicates[0].record.name, "Margaret Lindholm");
  for (const page of ["/", "/demo", "/docs"]) await tryPage(url + page);
  const key = found(/(?<=Bearer )[\w-]+/, printed);
  assert.equal(outputOf(folder, "node", "--input-type=module", "-e", CLIENT_PROGRAM, url, key), "Odile Varnhagen");
}

async function tryInstall(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  outputOf(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  const demo = spawn(join(folder, "node_modules/.bin/dq-firewall"), ["demo"], {
    cwd: folder,
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: DEMO_PATIENCE_MS,
  });
  const exited = once(demo, "exit");
  try {
    let printed = "";
    for await (const chunk of demo.stdout) {
      printed += chunk;
      if (printed.includes("Ctrl-C")) break;
    }
    await tryDemo(folder, printed);
  } finally {
    demo.kill("SIGINT");
    await exited;
  }
  console.log(`Installed from ${source}, the demo, its pages and the client work.`);
}

const scratch = mkdtempSync(join(tmpdir(), "dq-firewall-installs-"));
try {
  const tarball = found(/\S+\.tgz$/, outputOf(".", "npm", "pack", "--silent", "--pack-destination", scratch));
  await tryInstall(join(scratch, "from-tarball"), join(scratch, tarball));
  await tryInstall(join(scratch, "from-git"), `git+${pathToFileURL(".")}#${outputOf(".", "git", "rev-parse", "HEAD")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
