import type { Context } from "hono";
import type { Actor } from "../access/grant.js";
import { Problem } from "../problem.js";
import type { App, AppEnv } from "./route.js";

const PREFLIGHT_HEADERS = {
  "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
  "access-control-allow-headers":
    "accept, authorization, content-type, idempotency-key, if-match, traceparent, tracestate",
  // The most that Chromium honours.
  "access-control-max-age": "7200",
};

/**
 * Lets the calling page read the reply, a refusal too, and returns its origin. No cookie is ever honoured, so a page
 * learns only what its own key allows.
 */
export function shareWithPage({ env: { incoming, outgoing } }: Context<AppEnv>): string | undefined {
  const { origin } = incoming.headers;
  if (origin === undefined) return undefined;
  outgoing.setHeader("access-control-allow-origin", origin);
  outgoing.setHeader("access-control-expose-headers", "*");
  outgoing.setHeader("vary", "Origin");
  return origin;
}

/** Only browsers name an origin, so this keeps a key off other sites' pages; it does not keep it from programs. */
export function requireOrigin({ origins }: Actor, origin: string | undefined): void {
  if (origin === undefined || !origins || origins.includes(origin)) return;
  throw new Problem("forbidden", `This key may not be used from ${origin}. Its origins do not include that one.`);
}

/** A preflight carries no key, so every one is allowed, and the request that follows is judged. */
export function registerPreflight(app: App): void {
  app.options("/v1/*", (c) => {
    shareWithPage(c);
    return c.body(null, 204, PREFLIGHT_HEADERS);
  });
}
