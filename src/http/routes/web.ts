import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { MiddlewareHandler } from "hono";
import { etag } from "hono/etag";
import { NONCE, secureHeaders } from "hono/secure-headers";
import type { App } from "../route.js";

const FOLDER = fileURLToPath(new URL("../../../dist/web", import.meta.url));
const SELF = "'self'";
const NONE = "'none'";

/** Whether to insist on HTTPS is for the operator's proxy to say. */
const COMMON_HEADERS = { strictTransportSecurity: false };

const pageHeaders = secureHeaders({
  ...COMMON_HEADERS,
  xFrameOptions: "DENY",
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    // The console's components write their theme into style elements.
    styleSrc: [SELF, NONCE],
    imgSrc: [SELF, "data:"],
    fontSrc: [SELF],
    connectSrc: [SELF],
    formAction: [SELF],
    baseUri: [NONE],
    frameAncestors: [NONE],
  },
});

/** Other sites load the widget. */
const assetHeaders = secureHeaders({ ...COMMON_HEADERS, crossOriginResourcePolicy: "cross-origin" });

/** Assets keep their names from release to release, so a browser must ask whether its copy still holds. */
const revalidate: MiddlewareHandler = (c, next) => {
  c.header("cache-control", "no-cache");
  return next();
};

function registerPage(app: App, file: string): void {
  const path = file === "index.html" ? "/" : `/${basename(file, ".html")}`;
  app.get(path, pageHeaders, async (c) => {
    const html = await readFile(join(FOLDER, file), "utf8");
    c.header("cache-control", "no-store");
    return c.html(html.replace("{nonce}", c.get("secureHeadersNonce") ?? ""));
  });
}

/** Serves the built pages and their assets. Each has a fixed path, so no other route pays for them. */
export function registerWeb(app: App): void {
  for (const file of existsSync(FOLDER) ? readdirSync(FOLDER) : []) {
    if (file.endsWith(".html")) registerPage(app, file);
    else if (!file.endsWith(".gz")) {
      const send = serveStatic({ path: join(FOLDER, file), precompressed: true });
      app.get(`/${file}`, assetHeaders, etag(), revalidate, send);
    }
  }
}
