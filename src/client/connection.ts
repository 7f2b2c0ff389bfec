import createApi, { type Client as Api } from "openapi-fetch";
import type { Paths } from "../../openapi/types.js";
import { type Patience, patientFetch, sendOnce } from "./transport.js";

export type ClientOptions = Partial<Patience> & {
  /** Where the service is, such as `https://dq.example.org`. */
  url: string;
  key: string;
  /** `contacts` unless given. */
  collection?: string;
  fetch?: (request: Request) => Promise<Response>;
};

/** Of browsers, only those built on Chromium can send a stream. */
export type Upload = Blob | ReadableStream<Uint8Array>;

export type CallOptions = { signal?: AbortSignal };
export type WriteOptions = CallOptions & {
  /** Made up unless given. Give your own where a write may be repeated after a restart. */
  idempotencyKey?: string;
};

const DEFAULT_TIMEOUT_MS = 10_000;
const DEFAULT_RETRIES = 2;

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export const idempotencyHeader = (key = crypto.getRandomValues(new Uint32Array(4)).join("-")) => ({
  "idempotency-key": key,
});

export type Connection = ReturnType<typeof connect>;

export function connect(options: ClientOptions) {
  const { url, key, timeoutMs = DEFAULT_TIMEOUT_MS, retries = DEFAULT_RETRIES } = options;
  const send = options.fetch ?? ((request: Request) => fetch(request));
  const withoutTimeout = (request: Request) => sendOnce(send, request);
  const api: Api<Paths> = createApi<Paths>({
    baseUrl: url,
    headers: { authorization: `Bearer ${key}` },
    fetch: patientFetch(send, { timeoutMs, retries }),
  });
  return {
    /** Every route, typed from the OpenAPI document: `api.GET("/v1/keys")`. */
    api,
    retries,
    collection: options.collection ?? "contacts",
    /** Spread into an `api` call that may take as long as it needs. It is sent once. */
    unhurried: { fetch: withoutTimeout },
    /** Spread into an `api` call to send a file as its body. It is sent once, with no time-out. */
    upload: (file: Upload, contentType = (file instanceof Blob && file.type) || "application/octet-stream") => ({
      body: file as Blob,
      bodySerializer: () => file,
      duplex: "half" as const,
      headers: { "Content-Type": contentType },
      // To be able to follow a redirect, Node would keep a copy of the whole body.
      redirect: "error" as const,
      fetch: withoutTimeout,
    }),
  };
}
