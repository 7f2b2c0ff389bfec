import { z } from "zod";
import { Stats } from "../../stats/statistics.js";
import { problems } from "../problems.js";
import { type App, collectionOf, jsonReply, route } from "../route.js";
import { CollectionParams } from "../schemas.js";

const period = z.enum(["hour", "day", "week", "month"]).default("day").meta({
  description: "The last 60 minutes, 24 hours, or 7 or 30 days in UTC.",
});

const read = route(
  { role: "steward" },
  {
    operationId: "getStats",
    summary: "Read a collection's verdicts, reasons, duplicates, latency and index lag",
    description: "Covers every replica. Another replica's last five seconds may be missing.",
    tags: ["Operations"],
    method: "get",
    path: "/v1/collections/{name}/stats",
    request: { params: CollectionParams, query: z.object({ period }) },
    responses: { 200: jsonReply("The figures.", Stats), ...problems(404) },
  },
);

export function registerStats(app: App): void {
  app.openapi(read, async (c) =>
    c.json(await c.var.services.statistics.of(await collectionOf(c), c.req.valid("query").period), 200),
  );
}
