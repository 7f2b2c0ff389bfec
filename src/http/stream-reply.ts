import type { Context } from "hono";
import { logFailure } from "../telemetry/log.js";
import type { AppEnv } from "./route.js";

/**
 * Streams a reply at the client's pace. A failure before the first chunk is an ordinary problem response; a later one
 * cuts the connection, so that part of a result is never taken for the whole.
 */
export async function streamReply(
  c: Context<AppEnv>,
  chunks: AsyncIterable<Uint8Array>,
  contentType: string,
  headers: Record<string, string> = {},
): Promise<never> {
  const iterator = chunks[Symbol.asyncIterator]();
  let first: IteratorResult<Uint8Array> | undefined = await iterator.next();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      try {
        const { done, value } = first ?? (await iterator.next());
        first = undefined;
        if (done) controller.close();
        else controller.enqueue(value);
      } catch (error) {
        if (!c.env.outgoing.destroyed) logFailure("A reply was cut short", error, { requestId: c.var.requestId });
        c.env.outgoing.destroy();
      }
    },
    async cancel() {
      await iterator.return?.();
    },
  });
  // The route's types describe a line of the stream, not the Response.
  return c.body(body, 200, { "content-type": contentType, "transfer-encoding": "chunked", ...headers }) as never;
}
