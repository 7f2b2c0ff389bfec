import { z } from "zod";
import { Problem } from "../problem.js";

export const FORMAT = 1;

/** A backup's first frame. Each table follows as the frames of its `pieces`, in COPY's binary format. */
const Manifest = z.object({
  format: z.literal(FORMAT),
  release: z.string(),
  takenAt: z.string(),
  /** How many migrations had been applied. */
  migrations: z.int().min(1),
  sequences: z.array(z.object({ name: z.string(), lastValue: z.string() })),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int(), pieces: z.int() })),
});
export type Manifest = z.infer<typeof Manifest>;

/** Refuses a backup that a release with `knownMigrations` could not restore. */
export function manifestOf(frame: Buffer | undefined, knownMigrations: number): Manifest {
  const { data } = Manifest.safeParse(JSON.parse(frame?.toString() ?? "null"));
  if (data && data.migrations <= knownMigrations) return data;
  throw new Problem("conflict", "The backup was made by a newer release of dq-firewall. Upgrade this one.");
}
