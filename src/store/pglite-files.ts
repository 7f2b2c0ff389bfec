import { closeSync, existsSync, fsyncSync, openSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function syncPath(path: string): void {
  // Windows cannot sync a directory, nor a file that is open only for reading.
  const isWindows = process.platform === "win32";
  if (isWindows && statSync(path).isDirectory()) return;
  const descriptor = openSync(path, isWindows ? "r+" : "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Runs `open`, which creates or recovers the database in a directory, and leaves all that it wrote on the disk.
 * A creation that was cut short would never open, so a mark stands beside the directory until it is whole.
 */
export async function openDurably<Opened>(directory: string, open: () => Promise<Opened>): Promise<Opened> {
  const mark = `${directory}.unfinished`;
  if (existsSync(mark)) rmSync(directory, { recursive: true, force: true });
  if (!existsSync(directory)) {
    writeFileSync(mark, "");
    syncPath(dirname(mark));
  }
  const opened = await open();
  for (const name of ["", ...readdirSync(directory, { recursive: true, encoding: "utf8" })])
    syncPath(join(directory, name));
  rmSync(mark, { force: true });
  syncPath(dirname(mark));
  return opened;
}
