import type { CheckResult, Paths } from "../../openapi/types.js";
import type { Settings } from "./settings.js";

type SuggestReply = Paths["/v1/addresses/suggest"]["get"]["responses"][200]["content"]["application/json"];
export type Suggestion = SuggestReply["suggestions"][number];

const MOST_SUGGESTIONS = 6;

/** Undefined for any failure: the form must work without the service. */
async function ask<Reply>({ url, key, timeoutMs }: Settings, path: string, body?: string): Promise<Reply | undefined> {
  try {
    const response = await fetch(`${url.replace(/\/$/, "")}/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${key}`, ...(body && { "content-type": "application/json" }) },
      body,
      credentials: "omit",
      signal: AbortSignal.timeout(timeoutMs),
    });
    const reply = await response.json();
    if (response.ok) return reply;
    console.warn(`dq-firewall: ${reply.detail}`);
  } catch (error) {
    console.warn(`dq-firewall: ${error}`);
  }
  return undefined;
}

/** `request` is the JSON of a record and its answers. */
export const check = (settings: Settings, request: string) =>
  ask<CheckResult>(settings, `collections/${encodeURIComponent(settings.collection)}/check`, request);

export async function suggest(settings: Settings, q: string): Promise<Suggestion[]> {
  const query = new URLSearchParams({ q, limit: `${MOST_SUGGESTIONS}` });
  return (await ask<SuggestReply>(settings, `addresses/suggest?${query}`))?.suggestions ?? [];
}
