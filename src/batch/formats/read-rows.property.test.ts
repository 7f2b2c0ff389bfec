import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Problem } from "../../problem.js";
import { readAll, recordsOf } from "../../testing/read-all.js";
import { writeTable } from "./write-table.js";

const RUNS = { seed: 6, numRuns: 60 };
const COLUMNS = ["name", "city", "note"];
const piece = fc.constantFrom(..."a Z 7 é 田 🦊 \" ' , ; = + @ - { [ \\ < & _x0041_".split(" "), " ", "\t", "\n");
/** A table's cells are read without the spaces around them. */
const cell = fc.array(piece, { maxLength: 8 }).map((pieces) => `${pieces.join("")}x`.trim());
const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 6 });
const written = (format, rows) => buffer(writeTable(format, COLUMNS, [rows]));

async function* inPieces(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test.each(["csv", "ndjson", "xlsx"])("any table written as %s reads back whole, however its bytes arrive", (format) =>
  fc.assert(
    fc.asyncProperty(table, fc.integer({ min: 1, max: 300 }), async (rows, size) => {
      const records = await recordsOf(inPieces(await written(format, rows), size), { format });
      expect(records).toEqual(rows.map(([name, city, note]) => ({ name, city, note })));
    }),
    RUNS,
  ),
);

test.each(["csv", "ndjson", "xlsx"])("a damaged %s file gives rows or a message, never a crash", (format) =>
  fc.assert(
    fc.asyncProperty(
      table,
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }),
      fc.nat(20),
      async (rows, slips, cut) => {
        const bytes = await written(format, rows);
        for (const [at, byte] of slips) bytes[at % bytes.length] = byte;
        const outcome = await readAll(bytes.subarray(0, bytes.length - cut)).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Problem);
        else expect(outcome.rows.map(({ row }) => row)).toEqual(outcome.rows.map((_, i) => i + 1));
      },
    ),
    RUNS,
  ),
);
