import type { HttpBindings } from "@hono/node-server";
import { createRoute, type OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { z } from "zod";
import { type Actor, type Role, requireRole } from "../access/grant.js";
import { Problem } from "../problem.js";
import type { Services } from "../services.js";
import { problems } from "./problems.js";

export type AppEnv = { Bindings: HttpBindings; Variables: { services: Services; actor: Actor; requestId: string } };
export type App = OpenAPIHono<AppEnv>;

/** Room for two records at their limit, however they are escaped. */
const MOST_JSON_BYTES = 2 ** 20;

type Access = {
  /** The least role that may call it. */
  role: Role;
  /** Set for a route whose effects reach every collection, which a key confined to some may not call. */
  isGlobal?: boolean;
  /** `Infinity` for a route that streams its body and enforces its own limit. */
  mostBytes?: number;
};

function authenticate(c: Context<AppEnv>): Actor {
  const [, key] = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "") ?? [];
  if (!key) throw new Problem("unauthenticated", "Send a key in the header `Authorization: Bearer KEY`.");
  const actor = c.var.services.keys.actorOf(key);
  if (!actor) throw new Problem("unauthenticated", "The key is unknown or has been revoked.");
  return actor;
}

function guard({ role, isGlobal, mostBytes = MOST_JSON_BYTES }: Access): MiddlewareHandler<AppEnv> {
  const refuse = () => {
    throw new Problem("too-large", `The body is larger than ${mostBytes / 1024} KB.`);
  };
  const limitChunked = bodyLimit({ maxSize: mostBytes, onError: refuse });
  return (c, next) => {
    const actor = authenticate(c);
    requireRole(actor, role);
    if (isGlobal && actor.collections) throw new Problem("forbidden", "A key confined to collections may not do this.");
    c.set("actor", actor);
    if (Number(c.req.header("content-length")) > mostBytes) refuse();
    // Counting needs the body as a stream, which is slow, so it is done only where no length was declared.
    return c.req.header("transfer-encoding") && Number.isFinite(mostBytes) ? limitChunked(c, next) : next();
  };
}

/** Declares a route under /v1. There is no way to declare one without a role. */
export function route<Path extends string, Config extends Omit<RouteConfig, "path"> & { path: Path }>(
  access: Access,
  config: Config,
) {
  const responses = {
    ...problems(400, 401, 403, 429, 503),
    ...(config.request?.body && problems(413, 415)),
    ...config.responses,
  };
  const secured = {
    ...config,
    responses,
    security: [{ apiKey: [] }],
    "x-role": access.role,
    middleware: guard(access),
  };
  return createRoute(secured as unknown as Config);
}

export const jsonBody = <Schema extends z.ZodType>(schema: Schema) =>
  ({ required: true, content: { "application/json": { schema } } }) as const;

export const jsonReply = <Schema extends z.ZodType>(description: string, schema: Schema) => ({
  description,
  content: { "application/json": { schema } },
});

/** The collection that a route's `{name}` names, if the key may use it. */
export const collectionOf = (c: Context<AppEnv>) =>
  c.var.services.collections.get(c.req.param("name") ?? "", c.var.actor);
