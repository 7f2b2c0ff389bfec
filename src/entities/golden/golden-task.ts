import { Engine, type EngineSpec } from "../../check/engine.js";
import { defineTask } from "../../threads/pool.js";
import { type EntityData, goldenRecordOf } from "./golden-record.js";

export default defineTask("entities/golden/golden-task", (spec: EngineSpec, entities: EntityData[]) =>
  entities.map((entity) => goldenRecordOf(entity, Engine.of(spec))),
);
