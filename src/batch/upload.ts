import { createHash } from "node:crypto";
import type { Actor } from "../access/grant.js";
import type { Collection } from "../collections/collection.js";
import { systemOf } from "../master/records.js";
import { Problem } from "../problem.js";
import { refuseIfUnwritable } from "./render.js";
import { StagedFile, type StageOptions } from "./staged-file.js";
import type { View } from "./tasks/render-slice.js";

export type UploadOptions = Omit<StageOptions, "bindingOf" | "derivedFields"> & { system?: string };

/** A caller's file, read and ready for work. Whoever takes it closes `file`. */
export type Upload = {
  collection: Collection;
  actor: Actor;
  system: string | undefined;
  file: StagedFile;
  /** The same for the same bytes and options. */
  fingerprint: string;
};

/** Gives the file up at once if its results cannot be written in the form that is asked for. */
export async function requireWritable({ file }: Upload, view: View): Promise<void> {
  try {
    refuseIfUnwritable(file.facts, view);
  } catch (error) {
    await file.close();
    throw error;
  }
}

export async function receive(
  collection: Collection,
  actor: Actor,
  body: AsyncIterable<Uint8Array>,
  options: UploadOptions,
): Promise<Upload> {
  const system = systemOf(actor, options.system);
  const hash = createHash("sha256").update(JSON.stringify(options));
  async function* hashed() {
    try {
      for await (const chunk of body) {
        hash.update(chunk);
        yield chunk;
      }
    } catch {
      throw new Problem("unreadable-file", "The upload was cut off before its end, and nothing was done with it.");
    }
  }
  const { bindingOf, derivedFields } = collection.engine.cleaner;
  const file = await StagedFile.of(hashed(), { ...options, bindingOf, derivedFields });
  return { collection, actor, system, file, fingerprint: hash.digest("base64url") };
}
