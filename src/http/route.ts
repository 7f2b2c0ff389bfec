import type { HttpBindings } from "@hono/node-server";
import { createRoute, type OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import type { Actor } from "../access/grant.js";
import type { Services } from "../services.js";
import { type Access, guard } from "./guard.js";
import { problems } from "./problems.js";

export type AppEnv = { Bindings: HttpBindings; Variables: { services: Services; actor: Actor; requestId: string } };
export type App = OpenAPIHono<AppEnv>;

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
  const json = config.request?.body?.content["application/json"];
  const takesJson = json !== undefined && "schema" in json && json.schema instanceof z.ZodType;
  const secured = {
    ...config,
    responses,
    security: [{ apiKey: [] }],
    "x-role": access.role,
    middleware: guard(access, takesJson),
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
  c.get("services").collections.get(c.req.param("name") ?? "", c.get("actor"));
