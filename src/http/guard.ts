import type { Context, MiddlewareHandler } from "hono";
import { clientAddressOf } from "../access/client-address.js";
import { type Actor, type Role, requireRole } from "../access/grant.js";
import { Problem } from "../problem.js";
import { requireOrigin, shareWithPage } from "./cors.js";
import { parseJsonBody, readBody, tooLarge } from "./json-body.js";
import type { AppEnv } from "./route.js";

/** Room for two records at their limit, however they are escaped. */
const MOST_JSON_BYTES = 2 ** 20;
const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

export type Access = {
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
  const actor = c.get("services").keys.actorOf(key);
  if (!actor) throw new Problem("unauthenticated", "The key is unknown or has been revoked.");
  return actor;
}

function addressOf(c: Context<AppEnv>): string {
  const peer = c.env.incoming.socket.remoteAddress ?? "";
  return clientAddressOf(peer, c.req.header("x-forwarded-for"), c.get("services").config.trustedProxies);
}

async function readJson(c: Context<AppEnv>, { role }: Actor, mostBytes: number): Promise<void> {
  // The framework would let a request with no body through unchecked, and a bare PUT would reset every setting.
  if (!JSON_TYPE.test(c.req.header("content-type") ?? ""))
    throw new Problem("unsupported-media-type", "Send a body, with `Content-Type: application/json`.");
  const { incoming } = c.env;
  // Anyone can read a public key, and could hold memory for ever by sending a byte now and then.
  const deadline =
    role === "public" ? setTimeout(() => incoming.destroy(), c.get("services").config.clientTimeoutMs) : undefined;
  try {
    const body = Promise.resolve(parseJsonBody(await readBody(incoming, mostBytes)));
    c.req.json = () => body as Promise<never>;
  } finally {
    clearTimeout(deadline);
  }
}

/** All that stands before a route's handler, cheapest first. `takesJson` routes have their body read here. */
export function guard(access: Access, takesJson: boolean): MiddlewareHandler<AppEnv> {
  const { role, isGlobal, mostBytes = MOST_JSON_BYTES } = access;
  return async (c, next) => {
    const { rateLimits, admission } = c.get("services");
    const origin = shareWithPage(c);
    const actor = authenticate(c);
    requireOrigin(actor, origin);
    rateLimits.admit(actor, () => addressOf(c));
    requireRole(actor, role);
    if (isGlobal && actor.collections) throw new Problem("forbidden", "A key confined to collections may not do this.");
    c.set("actor", actor);
    if (Number(c.req.header("content-length")) > mostBytes) throw tooLarge(mostBytes);
    // Before admission, so that slow senders cannot take every place.
    if (takesJson) await readJson(c, actor, mostBytes);
    await admission.run(next);
  };
}
