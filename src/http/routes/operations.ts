import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { Problem } from "../../problem.js";
import type { Telemetry } from "../../telemetry/telemetry.js";
import { problems } from "../problems.js";
import { type App, jsonReply, route } from "../route.js";

const tags = ["Operations"];
const Status = z.object({ status: z.literal("ok") });

const health = createRoute({
  operationId: "getHealth",
  summary: "Whether the process is alive",
  tags,
  method: "get",
  path: "/healthz",
  responses: { 200: jsonReply("It is.", Status) },
});

const readiness = createRoute({
  operationId: "getReadiness",
  summary: "Whether the service can check records",
  tags,
  method: "get",
  path: "/readyz",
  responses: { 200: jsonReply("It can.", Status), ...problems(503) },
});

const scrape = route(
  { role: "steward", isGlobal: true },
  {
    operationId: "getMetrics",
    summary: "This replica's metrics, for Prometheus",
    tags,
    method: "get",
    path: "/v1/metrics",
    responses: {
      200: { description: "The text format.", content: { "text/plain": { schema: z.string() } } },
      ...problems(404),
    },
  },
);

export function registerOperations(app: App, telemetry: Telemetry | undefined): void {
  app.openapi(health, (c) => c.json({ status: "ok" as const }, 200));
  // The port opens only once every index is loaded. An outage leaves it ready, since checks are still cleaned.
  app.openapi(readiness, (c) => {
    if (c.var.services.admission.isLeaving) throw new Problem("unavailable", "This replica is shutting down.");
    return c.json({ status: "ok" as const }, 200);
  });
  app.openapi(scrape, async (c) => {
    const text = await telemetry?.prometheusText();
    if (text === undefined) throw new Problem("not-found", "OTEL_SDK_DISABLED has switched metrics off.");
    return c.text(text, 200);
  });
}
