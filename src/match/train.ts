import type { CollectionKind } from "./identity.js";
import type { MasterView } from "./master-view.js";
import { builtInModel, type Model } from "./model.js";
import type { MatchPolicy } from "./policy.js";

export type Training = { model: Model; fitted: boolean; note: string };

export function train(
  _view: MasterView,
  _records: Int32Array | readonly number[],
  kind: CollectionKind,
  _policy: MatchPolicy = {},
): Training {
  return { model: builtInModel(kind), fitted: false, note: "Nothing was fitted: the built-in weights stay." };
}
