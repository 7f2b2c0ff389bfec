import { UnreachableError } from "./errors.js";

/** Parses an NDJSON reply as it arrives. Leaving the loop early closes the connection. */
export async function* linesOf<Line>(
  body: ReadableStream<Uint8Array> | null,
  signal?: AbortSignal,
): AsyncGenerator<Line> {
  if (!body) return;
  // A reader, since Safari cannot iterate over a stream.
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const read = () =>
    reader.read().catch((cause) => {
      signal?.throwIfAborted();
      throw new UnreachableError("The reply broke off.", { cause });
    });
  let unfinished = "";
  try {
    for (let chunk = await read(); !chunk.done; chunk = await read()) {
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
    if (unfinished) yield JSON.parse(unfinished);
  } finally {
    // A stream that has failed refuses this too.
    await reader.cancel().catch(() => undefined);
  }
}
