import { OpenAPIHono } from "@hono/zod-openapi";
import { expect, test } from "vitest";
import { registerWeb } from "./web.js";

const app = new OpenAPIHono();
registerWeb(app);

const policyOf = ({ headers }) => headers.get("content-security-policy");

test.each(["/", "/docs"])("%s may run only the service's own scripts, and cannot be framed", async (path) => {
  const policy = policyOf(await app.request(path));
  expect(policy.split("; ")).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
  );
  expect(policy).not.toContain("unsafe");
});

test("each page has a nonce of its own", async () => {
  const [first, second] = [await app.request("/"), await app.request("/")];
  const [, nonce] = /nonce="(.+?)"/.exec(await first.text());
  expect(policyOf(first)).toContain(`'nonce-${nonce}'`);
  expect(policyOf(second)).not.toContain(nonce);
});

test("an asset is sent compressed, and not again while it is unchanged", async () => {
  const headers = { "accept-encoding": "gzip" };
  const first = await app.request("/console.js", { headers });
  expect(Object.fromEntries(first.headers)).toMatchObject({ "content-encoding": "gzip", "cache-control": "no-cache" });
  const again = await app.request("/console.js", {
    headers: { ...headers, "if-none-match": first.headers.get("etag") },
  });
  expect(again.status).toBe(304);
});
