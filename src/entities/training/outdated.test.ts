import { expect, test } from "vitest";
import { outdatedEntities } from "./outdated.js";

const pairsOf = (pairs) => ({ a: pairs.map(([a]) => a), b: pairs.map(([, b]) => b) });

// Each list gives the entity, or the planned group, of records 1, 2, 3 and so on.
test.each([
  ["nothing differs", [1, 1, 2], [0, 0, 1], [[3, 1]], [[3, 2]], []],
  ["an entity splits", [1, 1, 2], [0, 1, 2], [], [], [[1]]],
  ["two merge", [1, 2, 3], [0, 1, 0], [], [], [[1, 3]]],
  ["records move along a chain", [1, 2, 2, 3, 4], [0, 0, 1, 1, 2], [], [], [[1, 2, 3]]],
  ["a pair is newly in doubt", [1, 2, 3], [0, 1, 2], [], [[2, 1]], [[2]]],
  ["a pair is no longer in doubt", [1, 2, 3], [0, 1, 2], [[3, 1]], [], [[3]]],
])("when %s", (_why, entities, groups, queued, planned, outdated) => {
  const standing = {
    records: Int32Array.from(entities, (_, i) => i + 1),
    entityOf: Int32Array.of(0, ...entities),
    possible: pairsOf(queued),
  };
  const plan = { groupCount: new Set(groups).size, groupOf: Int32Array.of(0, ...groups), possible: pairsOf(planned) };
  expect(outdatedEntities(standing, plan).map((tangle) => tangle.sort())).toEqual(outdated);
});
