import http from "node:http";
import https from "node:https";
import { json } from "node:stream/consumers";

/** The Meilisearch client's transport for searches. Its default, `fetch`, costs more than the check that it serves. */
export async function plainRequest(...[target, init = {}]: Parameters<typeof fetch>): Promise<unknown> {
  const url = new URL(String(target));
  const options = {
    method: init.method,
    headers: Object.fromEntries(new Headers(init.headers)),
    signal: init.signal ?? undefined,
  };
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    (url.protocol === "https:" ? https : http).request(url, options, resolve).on("error", reject).end(init.body);
  });
  const body = await json(response);
  if (response.statusCode !== 200) throw new Error(`Meilisearch answered ${response.statusCode}`);
  return body;
}
