import { and, eq } from "drizzle-orm";
import { models } from "../../collections/tables.js";
import type { Features } from "../../match/master-view.js";
import { createScorer } from "../../match/scorer.js";
import { countValues } from "../../match/training/count-values.js";
import type { Session } from "../../store/session.js";

/**
 * A model counts, by hash, the values that several entities hold. Those of a person's that few others hold could
 * point to them, and go. That many are called Smith says nothing of any one. Returns whether any went.
 */
export async function scrubModels(session: Session, collectionId: number, features: Features[]): Promise<boolean> {
  if (features.length === 0) return false;
  let hasChanged = false;
  const ofCollection = eq(models.collectionId, collectionId);
  for (const { version, model } of await session.orm.select().from(models).where(ofCollection)) {
    // Counted twice, since a value that one entity holds is not listed.
    const theirs = new Set(countValues([features, features], createScorer(model).fields).hashes);
    const { hashes, counts } = model.frequencies;
    // Training may have counted each of their records as an entity.
    const isKept = (_: number, i: number) => !theirs.has(hashes[i] ?? 0) || (counts[i] ?? 0) > features.length + 1;
    const frequencies = { hashes: hashes.filter(isKept), counts: counts.filter(isKept) };
    if (frequencies.hashes.length === hashes.length) continue;
    await session.orm
      .update(models)
      .set({ model: { ...model, frequencies } })
      .where(and(ofCollection, eq(models.version, version)));
    hasChanged = true;
  }
  return hasChanged;
}
