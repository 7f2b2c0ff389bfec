import fc from "fast-check";
import { expect, test } from "vitest";
import { People } from "../demo/people.js";
import { homeInTown } from "../demo/town.js";
import { keysOf } from "../match/keys.js";
import { builtInEngine } from "../testing/built-in-engine.js";
import { DraftView } from "./draft-view.js";
import { KeyTable } from "./key-table.js";
import { MemoryIndex } from "./memory-index.js";

function holdersIn(table, key) {
  const holders = [];
  table.eachHolder(key, (record) => holders.push(record) > 0);
  return holders.sort((a, b) => a - b);
}

test("the key table agrees with a map through growth and removal, also for a second reader", () => {
  const keys = fc.sample(fc.integer({ min: 1, max: 2 ** 48 - 1 }), { numRuns: 3000, seed: 1 });
  const steps = fc.sample(fc.tuple(fc.constantFrom(...keys), fc.integer({ min: 1, max: 4 })), {
    numRuns: 20_000,
    seed: 2,
  });
  const table = new KeyTable();
  const reader = new KeyTable(table.buffers);
  const held = new Set();
  for (const [key, record] of steps) {
    if (held.delete(`${key} ${record}`)) table.remove(key, record);
    else {
      table.add(key, record);
      held.add(`${key} ${record}`);
    }
  }
  reader.refresh();
  for (const key of keys)
    expect(holdersIn(reader, key)).toEqual([1, 2, 3, 4].filter((record) => held.has(`${key} ${record}`)));
});

const people = new People(1, homeInTown);
const stored = (number, entity, person = number) => ({
  number,
  entity,
  features: builtInEngine.prepare(people.customer(person)).features,
  id: `é-${number}`,
  record: JSON.stringify({ name: "田中", person }),
});

test.each([
  ["in shared memory", (index) => index],
  ["as a draft over it", (index) => new DraftView(index)],
])("replacing, moving and removing records %s", (_where, open) => {
  const index = new MemoryIndex();
  for (const number of [1, 2, 3]) index.put(stored(number, 1));
  const view = open(index);
  const constraints = { distinctSet: 5, same: [3], different: [9] };
  view.put({ ...stored(1, 2, 40), constraints });
  view.remove(2);

  expect([view.membersOf(1), view.membersOf(2), view.has(2)]).toEqual([[3], [1], false]);
  expect([view.idOf(1), JSON.parse(view.recordOf(1)), view.constraintsOf(1)]).toEqual([
    "é-1",
    { name: "田中", person: 40 },
    constraints,
  ]);
  for (const key of keysOf(stored(1, 2, 40).features)) expect(holdersIn(view, key)).toContain(1);
  for (const key of keysOf(stored(2, 1).features)) expect(holdersIn(view, key)).not.toContain(2);
});

test("a removed record's bytes are wiped, and its room is used again", () => {
  const index = new MemoryIndex();
  for (let round = 0; round < 2000; round++) index.put(stored(1, 1, round % 5));
  expect(index.buffers.arena.byteLength).toBe(65_536);
  index.remove(1);
  expect(new Uint8Array(index.buffers.arena).every((byte) => byte === 0)).toBe(true);
});

test("a look-up that a write overlaps is run again", () => {
  const index = new MemoryIndex();
  const reader = new MemoryIndex(index.buffers);
  let looks = 0;
  const seen = reader.read(() => {
    const isThere = reader.has(50_000);
    if (++looks === 1) index.write(() => index.put(stored(50_000, 1)));
    return isThere;
  });
  expect([seen, looks]).toEqual([true, 2]);
});
