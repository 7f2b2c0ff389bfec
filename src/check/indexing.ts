import { hash } from "node:crypto";
import type { CollectionSettings } from "../collections/settings.js";
import type { PublishedKnowledge } from "../knowledge/compile.js";
import { FEATURES_VERSION } from "../match/features.js";

/** All that decides how a record is cleaned, reference data aside. */
export type Cleaning = { settings: CollectionSettings; knowledge: PublishedKnowledge };

/** What an index generation's features were derived under. Features from two fingerprints cannot be compared. */
export type Indexing = Cleaning & { featuresVersion: number; fingerprint: string };

export function indexingOf({ settings, knowledge }: Cleaning): Indexing {
  const { description, matching, survivorship, ...rules } = knowledge.document;
  const inputs = [FEATURES_VERSION, settings.kind, settings.country, settings.fields, rules];
  return {
    settings,
    knowledge,
    featuresVersion: FEATURES_VERSION,
    fingerprint: hash("sha256", JSON.stringify(inputs)),
  };
}
