import { randomBytes } from "node:crypto";

// biome-ignore lint/suspicious/noExplicitAny: tests assert on a reply's shape, so they must not be told it.
type Json = any;

export type Reply = { status: number; headers: Headers; text: string; json: Json };

/** A plain HTTP caller for tests. */
export class Api {
  constructor(
    readonly url: string,
    readonly key?: string,
  ) {}

  /** A body that is neither text nor bytes is sent as JSON. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Reply> {
    const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(this.url + path, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: {
        ...(this.key && { authorization: `Bearer ${this.key}` }),
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = /^application\/(problem\+)?json/.test(response.headers.get("content-type") ?? "");
    return { status: response.status, headers: response.headers, text, json: isJson ? JSON.parse(text) : undefined };
  }

  /** Throws unless it succeeds. Returns the JSON, or else the text. */
  async call(...request: Parameters<Api["send"]>): Promise<Json> {
    const { status, text, json } = await this.send(...request);
    if (status >= 300) throw new Error(`${request[0]} ${request[1]}: ${status} ${text}`);
    return json ?? text;
  }

  async lines(...request: Parameters<Api["send"]>): Promise<Json[]> {
    const text: string = await this.call(...request);
    return text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
  }

  async as(role: string, grant: object = {}): Promise<Api> {
    return new Api(this.url, (await this.call("POST", "/v1/keys", { role, ...grant })).key);
  }

  /** Creates an empty collection and returns its path. */
  async collection(settings: object = {}): Promise<string> {
    const path = `/v1/collections/test-${randomBytes(4).toString("hex")}`;
    await this.call("PUT", path, settings);
    return path;
  }

  check(collection: string, record: object, more: object = {}): Promise<Json> {
    return this.call("POST", `${collection}/check`, { record, ...more });
  }

  async store(collection: string, id: string, record: object, more: object = {}): Promise<Json> {
    return (await this.call("POST", `${collection}/records`, { id, record, unattended: true, ...more })).stored;
  }
}
