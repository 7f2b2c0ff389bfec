import { UnreachableError } from "./errors.js";

export type Patience = {
  /** For each attempt, until a JSON reply has ended or a streamed one has begun. Uploads have no time-out. */
  timeoutMs: number;
  /** Further attempts at a request that is safe to repeat. */
  retries: number;
};

type Fetch = (request: Request) => Promise<Response>;

const PASSING_STATUSES = new Set([429, 502, 503, 504]);
const FIRST_BACKOFF_MS = 200;
/** A service that asks for a longer wait is not waited for: its refusal is passed on. */
const LONGEST_WAIT_MS = 10_000;
const CHANGES_NOTHING = /\/collections\/[^/]+\/(?:check|compare)$/;
const WHOLE_JSON = /^application\/(?:problem\+)?json/;

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

/** Jittered, so that tills which lost the service together do not all come back together. */
export const backoffMs = (attempt: number) =>
  Math.min(LONGEST_WAIT_MS, FIRST_BACKOFF_MS * 2 ** attempt * (0.5 + Math.random()));

/** Repeats `send` while the service is unreachable or overloaded. */
export async function retrying<Reply extends { response: Response }>(
  send: () => Promise<Reply>,
  retries: number,
  signal?: AbortSignal,
): Promise<Reply> {
  for (let attempt = 0; attempt < retries; attempt += 1) {
    let waitMs = backoffMs(attempt);
    try {
      const reply = await send();
      const { status, headers } = reply.response;
      waitMs = Math.max(waitMs, Number(headers.get("retry-after")) * 1000 || 0);
      if (!PASSING_STATUSES.has(status) || waitMs > LONGEST_WAIT_MS) return reply;
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
    }
    await pause(waitMs, signal);
  }
  return send();
}

function unreachable(request: Request, cause: unknown): UnreachableError {
  const { message, cause: network } = cause as Error & { cause?: { code?: string } };
  return new UnreachableError(`${new URL(request.url).origin} did not answer (${network?.code ?? message}).`, {
    cause,
  });
}

/** One attempt. The caller's own abort is passed on as it is. */
export async function sendOnce(fetch: Fetch, request: Request, timeoutMs?: number): Promise<Response> {
  const deadline = new AbortController();
  const timer = timeoutMs && setTimeout(() => deadline.abort(new Error(`timed out after ${timeoutMs} ms`)), timeoutMs);
  try {
    const response = await fetch(new Request(request, { signal: AbortSignal.any([request.signal, deadline.signal]) }));
    // A reply that stalls or breaks off halfway is no answer either.
    if (WHOLE_JSON.test(response.headers.get("content-type") ?? "")) await response.clone().arrayBuffer();
    return response;
  } catch (error) {
    request.signal.throwIfAborted();
    throw unreachable(request, error);
  } finally {
    clearTimeout(timer);
  }
}

const isRepeatable = ({ method, headers, url }: Request) =>
  method === "GET" || headers.has("idempotency-key") || CHANGES_NOTHING.test(url);

/** A `fetch` with a time-out, which repeats only what cannot take effect twice. */
export function patientFetch(fetch: Fetch, { timeoutMs, retries }: Patience): Fetch {
  return async (request) => {
    const send = async () => {
      const attempt = new Request(request.clone(), { signal: request.signal });
      return { response: await sendOnce(fetch, attempt, timeoutMs) };
    };
    return (await retrying(send, isRepeatable(request) ? retries : 0, request.signal)).response;
  };
}
