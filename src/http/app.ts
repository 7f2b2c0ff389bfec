import { OpenAPIHono } from "@hono/zod-openapi";
import { Problem } from "../problem.js";
import type { Services } from "../services.js";
import type { Telemetry } from "../telemetry/telemetry.js";
import { VERSION } from "../version.js";
import { registerPreflight } from "./cors.js";
import { observe } from "./observe.js";
import { invalidRequest, problemResponse } from "./problems.js";
import type { App, AppEnv } from "./route.js";
import { registerBackup } from "./routes/backup.js";
import { registerBatch } from "./routes/batch.js";
import { registerCheck } from "./routes/check.js";
import { registerCollections } from "./routes/collections.js";
import { registerExport } from "./routes/export.js";
import { registerJobs } from "./routes/jobs.js";
import { registerKeys } from "./routes/keys.js";
import { registerKnowledge } from "./routes/knowledge.js";
import { registerMaster } from "./routes/master.js";
import { registerOperations } from "./routes/operations.js";
import { registerRecords } from "./routes/records.js";
import { registerReference } from "./routes/reference.js";
import { registerStats } from "./routes/stats.js";
import { registerWeb } from "./routes/web.js";

const ROUTES = [
  registerCheck,
  registerRecords,
  registerBatch,
  registerJobs,
  registerMaster,
  registerExport,
  registerCollections,
  registerReference,
  registerKnowledge,
  registerKeys,
  registerStats,
  registerBackup,
];

function emptyApp(): App {
  return new OpenAPIHono<AppEnv>({
    defaultHook(result) {
      if (!result.success) throw invalidRequest(result.error);
    },
  });
}

function withRoutes(app: App, telemetry?: Telemetry): App {
  for (const register of ROUTES) register(app);
  registerOperations(app, telemetry);
  return app;
}

export function openApiDocument(): ReturnType<App["getOpenAPI31Document"]> {
  const app = withRoutes(emptyApp());
  app.openAPIRegistry.registerComponent("securitySchemes", "apiKey", { type: "http", scheme: "bearer" });
  const description =
    "Each operation's `x-role` is the least role that may call it: public, till, agent, steward or admin.";
  const info = { title: "dq-firewall", version: VERSION, description };
  // The generator leaves a pattern's flag in its text, where no value could match it. JSON Schema implies that flag.
  return JSON.parse(JSON.stringify(app.getOpenAPI31Document({ openapi: "3.1.0", info })), (name, value) =>
    name === "pattern" && typeof value === "string" ? value.replace(/\/u$/, "") : value,
  );
}

export function createApp(services: Services, telemetry?: Telemetry): App {
  const app = emptyApp();
  app.use(observe(services, telemetry?.isTracing ?? false));
  withRoutes(app, telemetry);
  let document: object | undefined;
  app.get("/openapi.json", (c) => {
    document ??= openApiDocument();
    return c.json(document);
  });
  registerPreflight(app);
  registerWeb(app);
  app.onError(problemResponse);
  app.notFound((c) => problemResponse(new Problem("not-found", `There is no route ${c.req.method} ${c.req.path}.`), c));
  return app;
}
