import { createHash } from "node:crypto";
import type { Actor } from "../access/grant.js";
import type { Collection } from "../collections/collection.js";
import { systemOf } from "../master/records.js";
import { StagedFile, type StageOptions } from "./staged-file.js";

export type UploadOptions = Omit<StageOptions, "bindingOf"> & { system?: string };

/** A caller's file, read and ready for work. Whoever takes it closes `file`. */
export type Upload = {
  collection: Collection;
  actor: Actor;
  system: string | undefined;
  file: StagedFile;
  /** The same for the same bytes and options. */
  fingerprint: string;
};

export async function receive(
  collection: Collection,
  actor: Actor,
  body: AsyncIterable<Uint8Array>,
  options: UploadOptions,
): Promise<Upload> {
  const system = systemOf(actor, options.system);
  const hash = createHash("sha256").update(JSON.stringify(options));
  async function* hashed() {
    for await (const chunk of body) {
      hash.update(chunk);
      yield chunk;
    }
  }
  const file = await StagedFile.of(hashed(), { ...options, bindingOf: collection.engine.cleaner.bindingOf });
  return { collection, actor, system, file, fingerprint: hash.digest("base64url") };
}
