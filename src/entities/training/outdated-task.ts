import type { Grouping } from "../../bulk/join-task.js";
import { defineTask } from "../../threads/pool.js";
import { outdatedEntities, type Standing } from "./outdated.js";

export default defineTask("entities/training/outdated-task", (standing: Standing, plan: Grouping) =>
  outdatedEntities(standing, plan),
);
