import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const OUT = "dist/web";
const BUNDLES = {
  console: "src/console/main.tsx",
  demo: "src/widget/demo-page.ts",
  docs: "src/console/api-reference/main.ts",
  widget: "src/widget/widget.ts",
};
const COPIED_FOLDERS = ["src/console/public", "src/widget/public"];
/** What the last build read, so that the next can tell whether it has anything to do. */
const INPUTS_FILE = "dist/web.tsbuildinfo";

const entryPoints = Object.fromEntries(Object.entries(BUNDLES).filter(([, path]) => existsSync(path)));
const copies = COPIED_FOLDERS.filter(existsSync).flatMap((folder) =>
  readdirSync(folder).map((name) => join(folder, name)),
);
const roots = [...Object.values(entryPoints), ...copies, "scripts/build-web.ts", "package-lock.json"];

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;

function isUpToDate(): boolean {
  if (!existsSync(INPUTS_FILE) || !existsSync(OUT)) return false;
  const inputs: string[] = JSON.parse(readFileSync(INPUTS_FILE, "utf8"));
  const builtAt = changedAt(INPUTS_FILE);
  return [...roots, ...inputs].every((path) => changedAt(path) <= builtAt);
}

/** A running service may be reading the file, so one that has not changed is left alone. */
function emit(name: string, bytes: Uint8Array): void {
  const path = join(OUT, name);
  if (existsSync(path) && readFileSync(path).equals(bytes)) return;
  writeFileSync(path, bytes);
  if (!name.endsWith(".html")) writeFileSync(`${path}.gz`, gzipSync(bytes));
}

if (!isUpToDate()) {
  const { outputFiles, metafile } = await build({
    entryPoints,
    outdir: OUT,
    bundle: true,
    minify: true,
    target: "es2022",
    jsx: "automatic",
    loader: { ".woff2": "file" },
    assetNames: "[name]",
    write: false,
    metafile: true,
  });
  mkdirSync(OUT, { recursive: true });
  for (const { path, contents } of outputFiles) emit(basename(path), contents);
  for (const path of copies) emit(basename(path), readFileSync(path));
  // Packages change only with the lock file.
  writeFileSync(INPUTS_FILE, JSON.stringify(Object.keys(metafile.inputs).filter((path) => path.startsWith("src/"))));
}
