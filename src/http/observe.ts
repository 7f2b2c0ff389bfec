import { randomUUID } from "node:crypto";
import { propagation, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import type { Services } from "../services.js";
import { log } from "../telemetry/log.js";
import { metrics } from "../telemetry/metrics.js";
import type { AppEnv } from "./route.js";

const ONE_RECORD_ROUTES = new Set(["/v1/collections/:name/check", "/v1/collections/:name/records"]);

/** Gives each request the services, an id, a timing and perhaps a span. These name its route, never its path or body. */
export function observe(services: Services, isTracing: boolean): MiddlewareHandler<AppEnv> {
  const tracer = isTracing ? trace.getTracer("dq-firewall") : undefined;
  return async (c, next) => {
    const start = performance.now();
    const requestId = randomUUID();
    c.set("requestId", requestId);
    c.set("services", services);
    const { method } = c.req;
    const span = tracer?.startSpan(
      method,
      { kind: SpanKind.SERVER },
      propagation.extract(ROOT_CONTEXT, c.req.header()),
    );
    await next();

    const milliseconds = performance.now() - start;
    const { status } = c.res;
    const attributes = {
      "http.request.method": method,
      "http.route": routePath(c, -1),
      "http.response.status_code": status,
    };
    metrics.durations.record(milliseconds / 1000, attributes);
    if (status < 300 && ONE_RECORD_ROUTES.has(attributes["http.route"]) && method === "POST") {
      metrics.countLatency(c.req.param("name") ?? "", milliseconds);
    }
    // Set on Node's own response: adding to a finished Response would copy it.
    c.env.outgoing.setHeader("x-request-id", requestId);
    c.env.outgoing.setHeader("server-timing", `total;dur=${milliseconds.toFixed(2)}`);
    if (services.config.logsRequests) {
      const keyId = c.get("actor")?.id;
      log.info({ requestId, method, route: attributes["http.route"], status, milliseconds, keyId }, "Request");
    }
    if (!span) return;
    span
      .updateName(`${method} ${attributes["http.route"]}`)
      .setAttributes({ ...attributes, "url.scheme": "http", "request.id": requestId });
    if (status >= 500) span.setStatus({ code: SpanStatusCode.ERROR }).setAttribute("error.type", String(status));
    span.end();
  };
}
