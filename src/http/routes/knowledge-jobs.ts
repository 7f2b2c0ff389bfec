import { Job } from "../../jobs/job-view.js";
import { ProfileReport } from "../../profile/profile-report.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonReply, route } from "../route.js";
import { CollectionParams } from "../schemas.js";
import { tags } from "./knowledge-common.js";

const JOBS = [
  { kind: "profile", summary: "Profile the stored records", result: "a `ProfileReport`" },
  { kind: "discover", summary: "Discover values in the stored records", result: "a `DiscoveryReport`" },
  { kind: "reclean", summary: "Clean the stored records again", result: "`{records, changed}`" },
] as const;

export function registerKnowledgeJobs(app: App): void {
  app.openAPIRegistry.register("ProfileReport", ProfileReport);

  for (const { kind, summary, result } of JOBS) {
    const start = route(
      { role: "steward" },
      {
        operationId: `${kind}Collection`,
        summary,
        description: `The job's result is ${result}.`,
        tags,
        method: "post",
        path: `/v1/collections/{name}/${kind}`,
        request: { params: CollectionParams },
        responses: { 202: jsonReply("The job.", Job), ...problems(404) },
      },
    );
    app.openapi(start, async (c) => {
      const job = await c.var.services.jobs.start(await collectionOf(c), c.var.actor, kind, {});
      return c.json(job, 202, { location: `/v1/jobs/${job.id}` });
    });
  }
}
