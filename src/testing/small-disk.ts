import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

/** A command that runs another with a small disk of its own at `directory`. No other process sees it mounted. */
export function onSmallDisk(directory: string, megabytes: number): string[] {
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && exec "$@"`;
  return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, directory];
}

const [program = "", ...args] = onSmallDisk(tmpdir(), 1);
export const canMountDisk = spawnSync(program, [...args, "true"]).status === 0;

/** Takes all the room on a process's small disk, and returns a way to give it back. */
export function fillDisk(pid: number, directory: string, megabytes: number): () => void {
  const ballast = `/proc/${pid}/root${directory}/ballast`;
  try {
    writeFileSync(ballast, Buffer.alloc(megabytes * 2 ** 20));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
  }
  return () => rmSync(ballast);
}
