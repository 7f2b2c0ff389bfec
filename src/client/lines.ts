/** Parses an NDJSON reply as it arrives. Leaving the loop early closes the connection. */
export async function* linesOf<Line>(body: ReadableStream<Uint8Array> | null): AsyncGenerator<Line> {
  if (!body) return;
  // A reader, since Safari cannot iterate over a stream.
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
    if (unfinished) yield JSON.parse(unfinished);
  } finally {
    await reader.cancel();
  }
}
