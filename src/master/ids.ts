import { hash, randomUUID } from "node:crypto";
import { z } from "zod";

const MOST_ID_CHARACTERS = 256;
const MOST_ENTITIES = 2 ** 31 - 1;

/** A caller's record id. Numbers are taken too, since many systems' ids are. */
export const RecordId = z
  .union([z.string(), z.int().transform(String)])
  .pipe(
    z
      .string()
      .min(1, "must not be empty")
      .max(MOST_ID_CHARACTERS, `must be at most ${MOST_ID_CHARACTERS} characters`)
      .refine((id) => !/[\p{Cc}\p{Cs}]/u.test(id), "must not hold control characters")
      // A URL cannot name these, so the record could never be read or deleted.
      .refine((id) => id !== "." && id !== "..", "must not be . or .."),
  )
  .meta({ example: "A1367" });

export const SystemName = z
  .string()
  .regex(/^[\p{L}\p{N}_ .-]{1,64}$/u, "must be up to 64 letters, digits, spaces, dots, hyphens or underscores")
  .meta({ example: "crm" });

/** The id that a record is stored under. One is made up if the caller gave none. */
export function storedIdOf(id: string | undefined, system: string | undefined): string {
  const own = id ?? randomUUID();
  return system === undefined ? own : `${system}:${own}`;
}

export const erasedIdHashOf = (collectionId: number, id: string) =>
  hash("sha256", `${collectionId}:${id}`, "base64url");

export const entityIdOf = (entity: number) => `E${entity}`;

export function entityNumberOf(entityId: string): number | undefined {
  const entity = /^E[1-9]\d{0,9}$/.test(entityId) ? Number(entityId.slice(1)) : undefined;
  return entity !== undefined && entity <= MOST_ENTITIES ? entity : undefined;
}
