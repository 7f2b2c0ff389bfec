import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { CheckResult } from "../check/result.js";
import { Problem, type ProblemStatus } from "../problem.js";
import { databaseAway, isOutage } from "../store/outage.js";
import { logFailure, rootCauseOf } from "../telemetry/log.js";

const MEDIA_TYPE = "application/problem+json";
const MOST_ISSUES_SHOWN = 5;
const RETRY_AFTER_S = 1;
/** In an outage every request fails alike, and a line for each could fill the disk. */
const OUTAGE_LOG_MS = 10_000;

const ProblemDocument = z
  .object({
    type: z.string().meta({ description: "Stable.", example: "urn:dq-firewall:invalid-request" }),
    title: z.string(),
    status: z.int(),
    detail: z.string().meta({ example: "record: is larger than 64 KB" }),
    retryAfter: z.int().optional().meta({ description: "`Retry-After`, for pages that cannot read the header." }),
    result: CheckResult.optional().meta({ description: "The check of a record that was not accepted." }),
  })
  .meta({ id: "Problem" });

const MEANINGS: Record<ProblemStatus, string> = {
  400: "The request is not valid. `detail` names the field or cause.",
  401: "There is no valid API key.",
  403: "The key's role or scope does not allow this.",
  404: "There is no such thing.",
  406: "No format in `Accept` is offered.",
  409: "It conflicts with what is stored, or an idempotency key was used for another request.",
  412: "It has changed since it was read.",
  413: "The request is past a stated limit.",
  415: "The `Content-Type` is not read here.",
  422: "The record was not accepted, and nothing was stored.",
  429: "The key's rate limit is used up. See `Retry-After`.",
  500: "The service failed.",
  503: "The database is away or the service is overloaded. See `Retry-After`.",
};

/** The `responses` of a route for the statuses that it may refuse with. */
export function problems<Status extends ProblemStatus>(...statuses: Status[]) {
  const content = { [MEDIA_TYPE]: { schema: ProblemDocument } };
  const responses = statuses.map((status) => [status, { description: MEANINGS[status], content }]);
  return Object.fromEntries(responses) as Record<Status, { description: string }>;
}

export function invalidRequest({ issues }: z.ZodError): Problem {
  const faults = issues
    .slice(0, MOST_ISSUES_SHOWN)
    .map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  return new Problem("invalid-request", faults.join("; "));
}

let logOutageAt = 0;

function problemOf(error: unknown, c: Context): Problem {
  const cause = rootCauseOf(error);
  if (error instanceof Problem) return error;
  if (cause instanceof Problem) return cause;
  if (error instanceof HTTPException && error.status === 415)
    return new Problem("unsupported-media-type", "This route does not read that `Content-Type`.");
  if (error instanceof HTTPException && error.status === 400)
    return new Problem("invalid-request", `${error.message}.`);
  if (c.env.incoming.destroyed && !c.env.incoming.complete)
    return new Problem("invalid-request", "The connection closed before the body's end.");
  const request = { requestId: c.get("requestId"), method: c.req.method, route: c.req.routePath };
  if (isOutage(error)) {
    if (Date.now() >= logOutageAt) {
      logOutageAt = Date.now() + OUTAGE_LOG_MS;
      logFailure("Requests are failing for want of storage", error, request);
    }
    return databaseAway();
  }
  logFailure("A request failed", error, request);
  return new Problem("internal", `The failure is in the service's log under request ${c.get("requestId")}.`);
}

/** RFC 9457. */
export function problemResponse(error: unknown, c: Context): Response {
  const { kind, title, status, message: detail, extensions } = problemOf(error, c);
  if (status === 401) c.header("www-authenticate", "Bearer");
  if (status === 429 || status === 503) c.header("retry-after", String(extensions.retryAfter ?? RETRY_AFTER_S));
  const document = { type: `urn:dq-firewall:${kind}`, title, status, detail, ...extensions };
  return c.body(JSON.stringify(document), status, { "content-type": MEDIA_TYPE });
}
