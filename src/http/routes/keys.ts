import { z } from "zod";
import { Grant } from "../../access/grant.js";
import { problems } from "../problems.js";
import { type App, jsonBody, jsonReply, route } from "../route.js";
import { PathId } from "../schemas.js";

const access = { role: "admin", isGlobal: true } as const;
const tags = ["Keys"];
const Key = z.object({ id: z.string(), ...Grant.shape });

const create = route(access, {
  operationId: "createKey",
  summary: "Create an API key",
  tags,
  method: "post",
  path: "/v1/keys",
  request: { body: jsonBody(Grant) },
  responses: {
    201: jsonReply(
      "The key. It is stored hashed and never shown again.",
      z.object({ id: z.string(), key: z.string() }),
    ),
  },
});

const list = route(access, {
  operationId: "listKeys",
  summary: "List the API keys",
  tags,
  method: "get",
  path: "/v1/keys",
  responses: { 200: jsonReply("The keys.", z.object({ keys: z.array(Key.extend({ createdAt: z.iso.datetime() })) })) },
});

const revoke = route(access, {
  operationId: "revokeKey",
  summary: "Revoke an API key",
  tags,
  method: "delete",
  path: "/v1/keys/{id}",
  request: { params: z.object({ id: PathId }) },
  responses: { 204: { description: "Revoked." }, ...problems(404) },
});

const own = route(
  { role: "public" },
  {
    operationId: "getOwnKey",
    summary: "Say what the calling key was granted",
    tags,
    method: "get",
    path: "/v1/key",
    responses: { 200: jsonReply("The key's id and grant.", Key) },
  },
);

export function registerKeys(app: App): void {
  app.openapi(create, async (c) => c.json(await c.var.services.keys.create(c.req.valid("json")), 201));
  app.openapi(list, async (c) => c.json({ keys: await c.var.services.keys.list() }, 200));
  app.openapi(own, (c) => c.json(c.var.actor, 200));
  app.openapi(revoke, async (c) => {
    await c.var.services.keys.revoke(c.req.valid("param").id);
    return c.body(null, 204);
  });
}
