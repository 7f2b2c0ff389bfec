import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../testing/servers.js";
import { canMountDisk, onSmallDisk } from "../testing/small-disk.js";
import { eventually } from "../testing/writers.js";
import { builtModule } from "../threads/remote.js";
import { Database } from "./database.js";

async function newDirectory() {
  const installation = await createInstallation();
  onTestFinished(() => installation.remove());
  return installation.env.DATA_DIR;
}

/** Runs a script in a process of its own, with `db` open on `dataDir`, and returns what it prints. */
async function printedBy(script, dataDir, { preload = "", runner = [] }) {
  const scripts = await newDirectory();
  writeFileSync(join(scripts, "preload.cjs"), preload);
  writeFileSync(
    join(scripts, "main.mjs"),
    `import fs from "node:fs";
    import { openPglite } from "${builtModule("store/pglite-driver")}";
    const dataDir = ${JSON.stringify(dataDir)};
    const db = await openPglite(dataDir);
    const run = (text) => db.query(text, [], "array");
    await run("create table notes (n integer)");
    ${script}
    await db.close();`,
  );
  const [program, ...args] = [...runner, process.execPath, "-r", "./preload.cjs", "main.mjs"];
  return (await promisify(execFile)(program, args, { cwd: scripts })).stdout;
}

test("a commit returns only after its log has been synced to the disk", async () => {
  const preload = `const fs = require("node:fs");
    const { fsyncSync, openSync } = fs;
    const paths = new Map();
    fs.openSync = (path, ...rest) => { const fd = openSync(path, ...rest); paths.set(fd, path); return fd; };
    fs.fsyncSync = (fd) => { fsyncSync(fd); if (/pg_wal.0/.test(paths.get(fd))) fs.writeSync(1, "s"); };
    require("node:module").syncBuiltinESMExports();`;
  const script = `for (let n = 0; n < 20; n++) {
      fs.writeSync(1, "(");
      await db.transaction((tx) => tx.query("insert into notes values (1)", [], "array"));
      fs.writeSync(1, ")");
    }`;
  expect(await printedBy(script, await newDirectory(), { preload })).toMatch(/^s*(\(s+\)s*){20}$/);
});

test.skipIf(!canMountDisk)("when a full disk crashes it, it refuses, and reopens once there is room", async () => {
  const dataDir = await newDirectory();
  const script = `
    const outcomeOf = (text) => run(text).then(JSON.stringify, (error) => error.kind ?? error.code);
    await run("insert into notes values (1)");
    try { fs.writeFileSync(dataDir + "/ballast", Buffer.alloc(100e6)); } catch {}
    const pastTheLogsEnd = "select pg_logical_emit_message(true, 'test', repeat('x', 20000000))";
    console.log(await outcomeOf(pastTheLogsEnd), await outcomeOf("select 1"));
    fs.rmSync(dataDir + "/ballast");
    while ((await outcomeOf("select 1")) === "unavailable") await new Promise((resolve) => setTimeout(resolve, 50));
    await run("insert into notes values (2)");
    console.log(await outcomeOf("select n from notes order by n"));`;
  const printed = await printedBy(script, dataDir, { runner: onSmallDisk(dataDir, 100) });
  expect(printed).toBe("unavailable unavailable\n[[1],[2]]\n");
});

test("dead rows are vacuumed and the log is checkpointed, unasked", async () => {
  const database = await Database.open({ dataDir: await newDirectory() });
  onTestFinished(() => database.close());
  await database.rows(sql`create table notes as select n from generate_series(1, 20000) as n`);
  await database.rows(sql`delete from notes`);
  await database.rows(
    sql`select pg_logical_emit_message(true, 'test', repeat('x', 35000000)) from generate_series(1, 2)`,
  );
  const state = sql`select pg_relation_size('notes') as bytes, pg_current_wal_lsn() - redo_lsn < 1e6 as "isCheckpointed"
    from pg_control_checkpoint()`;
  await eventually(async () => expect(await database.rows(state)).toEqual([{ bytes: 0, isCheckpointed: true }]));
});
