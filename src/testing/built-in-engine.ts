import { Engine } from "../check/engine.js";
import { indexingOf } from "../check/indexing.js";
import { CollectionSettings } from "../collections/settings.js";
import { PUBLISHED_CONTACTS } from "../knowledge/built-in.js";
import { builtInModel } from "../match/model.js";

const cleaning = { settings: CollectionSettings.parse({}), knowledge: PUBLISHED_CONTACTS };

/** The engine of a new `contacts` collection. */
export const builtInEngine = Engine.of({
  cleaning,
  generation: 0,
  indexing: indexingOf(cleaning),
  model: builtInModel("person"),
  modelVersion: 0,
  reference: [],
});
