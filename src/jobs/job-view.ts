import { z } from "zod";
import { Summary } from "../batch/summary.js";
import { hasRowResults } from "./results.js";
import { JOB_STATES, type JobRow } from "./tables.js";

const instant = z.iso.datetime().optional();

export const Job = z
  .object({
    id: z.string(),
    collection: z.string(),
    kind: z.string().meta({ description: "New kinds may appear.", example: "import" }),
    state: z.enum(JOB_STATES),
    progress: z.number().min(0).max(1),
    phase: z.string().optional().meta({ description: "What it is doing now.", example: "storing" }),
    secondsLeft: z.int().optional().meta({ description: "An estimate, once the job has a pace." }),
    rows: z.int().optional().meta({ description: "In its file." }),
    notes: z.array(z.string()).optional().meta({ description: "What was skipped or assumed in reading the file." }),
    summary: Summary.optional(),
    training: z.string().optional().meta({ description: "What came of an import's fitting of the model." }),
    error: z.string().optional().meta({ description: "Why it failed." }),
    createdAt: z.iso.datetime(),
    startedAt: instant,
    finishedAt: instant,
    expiresAt: instant.meta({ description: "When its file and result are deleted." }),
  })
  .meta({ id: "Job" });
export type Job = z.infer<typeof Job>;

export function jobOf(row: JobRow): Job {
  const { id, collection, kind, state, progress, file, expectedAt } = row;
  const report: { training?: string } | null = hasRowResults(row) ? row.report : null;
  return {
    id,
    collection,
    kind,
    state: state === "receiving" ? "queued" : state,
    progress: Math.round(progress * 1000) / 1000,
    phase: row.phase ?? undefined,
    secondsLeft: expectedAt ? Math.max(0, Math.ceil((expectedAt.getTime() - Date.now()) / 1000)) : undefined,
    rows: file?.rows,
    notes: file?.notes,
    summary: row.summary ?? undefined,
    training: report?.training,
    error: row.error ?? undefined,
    createdAt: row.createdAt.toISOString(),
    startedAt: row.startedAt?.toISOString(),
    finishedAt: row.finishedAt?.toISOString(),
    expiresAt: row.expiresAt?.toISOString(),
  };
}
