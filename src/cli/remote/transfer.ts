import { Readable } from "node:stream";
import { MEDIA_TYPES } from "../../batch/formats/media-types.js";
import { dataOf } from "../../client/index.js";
import { CommandError, EXIT } from "../exit.js";
import { openInput } from "../terminal/input.js";
import type { Output } from "../terminal/output.js";

type Download = { headers: { accept: string }; parseAs: "stream" };
type StreamedReply = Promise<{ data?: ReadableStream<Uint8Array> | null; response: Response }>;

export async function uploadOf(path: string): Promise<ReadableStream<Uint8Array>> {
  return Readable.toWeb(Readable.from(await openInput(path, "Uploading"), { objectMode: false }));
}

export async function bodyOf(reply: StreamedReply): Promise<AsyncIterable<Uint8Array>> {
  const body = await dataOf(reply);
  async function* chunks() {
    try {
      yield* body ?? [];
    } catch {
      throw new CommandError("The service's reply broke off, so the result is not whole.", EXIT.unreachable);
    }
  }
  return chunks();
}

/** Asks for a reply in the output's format, and writes it there. */
export async function download(output: Output, request: (options: Download) => StreamedReply): Promise<void> {
  await output.write(await bodyOf(request({ headers: { accept: MEDIA_TYPES[output.format] }, parseAs: "stream" })));
}
