import type { App } from "../route.js";
import { registerChanges } from "./changes.js";
import { registerDecisions } from "./decisions.js";
import { registerEntities } from "./entities.js";
import { registerModels } from "./models.js";
import { registerReviews } from "./reviews.js";
import { registerSearch } from "./search.js";

export function registerMaster(app: App): void {
  registerEntities(app);
  registerDecisions(app);
  registerReviews(app);
  registerChanges(app);
  registerSearch(app);
  registerModels(app);
}
