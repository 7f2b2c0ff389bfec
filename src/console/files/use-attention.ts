import { useQuery } from "@tanstack/react-query";
import { jobResults, type ResultLine } from "../session/client.js";
import { type Doubt, doubtsOf } from "./doubts.js";

const MOST_ROWS_READ = 20_000;
const MOST_DOUBTS = 200;
const MOST_REJECTS = 5;

async function readAttention(id: string, signal: AbortSignal) {
  const doubts = new Map<string, Doubt & { rows: number }>();
  const rejects: ResultLine[] = [];
  let rowsRead = 0;
  for await (const line of jobResults(id, { signal })) {
    for (const doubt of doubtsOf(line)) doubts.set(doubt.id, { ...doubt, rows: (doubts.get(doubt.id)?.rows ?? 0) + 1 });
    if (line.verdict === "reject" && rejects.length < MOST_REJECTS) rejects.push(line);
    rowsRead += 1;
    if (rowsRead === MOST_ROWS_READ || doubts.size >= MOST_DOUBTS) break;
  }
  return { doubts: [...doubts.values()].sort((a, b) => b.rows - a.rows), rejects, rowsRead };
}

/** As many of a result's suggestions and rejected rows as a person can go through. */
export function useAttention(id: string) {
  return useQuery({
    queryKey: ["attention", id],
    queryFn: ({ signal }) => readAttention(id, signal),
    staleTime: "static",
    gcTime: 0,
  });
}
