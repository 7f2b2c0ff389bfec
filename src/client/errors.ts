import type { Problem } from "../../openapi/types.js";

/** The service refused. `problem.type` is stable, and the message names the cause. */
export class RefusedError extends Error {
  override readonly name = "RefusedError";

  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** No answer came, in any attempt. A write may still have happened: repeat it under the same idempotency key. */
export class UnreachableError extends Error {
  override readonly name = "UnreachableError";
}

const isProblem = (body: unknown): body is Problem => typeof body === "object" && body !== null && "detail" in body;

/** The body of a successful reply from `client.api`. Throws a `RefusedError` for any other. */
export async function dataOf<Data>(
  reply: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await reply;
  if (response.ok) return data as Data;
  if (isProblem(error)) throw new RefusedError(error);
  // A proxy answered in the service's place.
  const { status, statusText: title, url } = response;
  throw new RefusedError({ type: "about:blank", title, status, detail: `${url} answered ${status} ${title}.` });
}
