import { useQuery, useQueryClient } from "@tanstack/react-query";
import { api, clientFor, dataOf, type Job, type JobOptions } from "../session/client.js";
import { savedKey } from "../session/key.js";

const POLL_MS = 400;

export const isUnderWay = ({ state }: Job) => state === "queued" || state === "running";

/** The service keeps no file names, so this tab remembers those of the files that it sent. */
export const fileNameOf = ({ id }: Job) => sessionStorage.getItem(`dq-firewall.file.${id}`) ?? undefined;

export async function startJob(collection: string, file: File, options: JobOptions): Promise<Job> {
  // Without the browser's guess at its type: the service tells that from the content.
  const job = await clientFor(savedKey() ?? "", collection).startJob(new Blob([file]), options);
  sessionStorage.setItem(`dq-firewall.file.${job.id}`, file.name);
  return job;
}

/** Follows a job. When it ends, everything else on the screen is read again. */
export function useJob(id: string) {
  const queries = useQueryClient();
  return useQuery({
    queryKey: ["job", id],
    async queryFn() {
      const job = await dataOf(api.GET("/v1/jobs/{id}", { params: { path: { id } } }));
      if (!isUnderWay(job)) queries.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "job" });
      return job;
    },
    refetchInterval: ({ state: { data } }) => (data && isUnderWay(data) ? POLL_MS : false),
  });
}
