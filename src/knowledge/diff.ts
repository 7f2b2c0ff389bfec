import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { KnowledgeDocument } from "./document.js";

const MAX_CHANGES_LISTED = 1000;

export const KnowledgeDiff = z
  .object({
    total: z.int(),
    changes: z
      .array(
        z.object({
          path: z.array(z.string()).meta({ description: "A value is named by its text, and a rule by its name." }),
          change: z.enum(["added", "removed", "changed"]),
          before: z.unknown().optional(),
          after: z.unknown().optional(),
        }),
      )
      .meta({ description: `The first ${MAX_CHANGES_LISTED}.` }),
  })
  .meta({ id: "KnowledgeDiff" });
export type KnowledgeDiff = z.infer<typeof KnowledgeDiff>;
type Change = KnowledgeDiff["changes"][number];

/** An object's members, or a list's values or rules by name. Anything else is compared whole. */
function membersOf(node: unknown): Map<string, unknown> | undefined {
  if (typeof node !== "object" || node === null) return undefined;
  if (!Array.isArray(node)) return new Map(Object.entries(node));
  const named = node.map((item): [string, unknown] => [item?.value ?? item?.name, item]);
  return named.every(([name]) => typeof name === "string") ? new Map(named) : undefined;
}

function* changesBetween(before: unknown, after: unknown, path: string[]): Generator<Change> {
  if (isDeepStrictEqual(before, after)) return;
  // A list that appears or vanishes is reported item by item, like any other change to it.
  const isCollection = Array.isArray(before ?? after) || path.length === 1;
  const old = membersOf(before ?? (isCollection ? [] : undefined));
  const current = membersOf(after ?? (isCollection ? [] : undefined));
  if (!old || !current) {
    yield { path, change: before === undefined ? "added" : after === undefined ? "removed" : "changed", before, after };
    return;
  }
  for (const name of new Set([...old.keys(), ...current.keys()])) {
    yield* changesBetween(old.get(name), current.get(name), [...path, name]);
  }

  // Cross-domain rules and composites run in order, so moving one is a change.
  if (path.length !== 1 || (path[0] !== "rules" && path[0] !== "composites")) return;
  const oldOrder = [...old.keys()].filter((name) => current.has(name));
  const currentOrder = [...current.keys()].filter((name) => old.has(name));
  if (!isDeepStrictEqual(oldOrder, currentOrder))
    yield { path, change: "changed", before: oldOrder, after: currentOrder };
}

export function diffDocuments(before: KnowledgeDocument, after: KnowledgeDocument): KnowledgeDiff {
  const changes = [...changesBetween(before, after, [])];
  return { total: changes.length, changes: changes.slice(0, MAX_CHANGES_LISTED) };
}
