import { nameInStreet } from "./listed-text.js";
import type { PlaceParts } from "./place.js";
import { BLOCK_BITS, blockBitOf, type ColumnSource, NUMBERS_PER_BLOCK, writeImage } from "./reference-set.js";
import { hashOf, outlineOf } from "./street-key.js";

/** A point's row: street, number, door text, latitude, longitude. */
export const POINT_WIDTH = 5;
/** A range's row: street, from, to, step. */
export const RANGE_WIDTH = 4;

/** The cells after the street that make a point or a range the same as another. */
const POINT_IDENTITY = 2;
const RANGE_IDENTITY = 3;

/** A data set in the order that it was read. */
export type Gathered = {
  country: string;
  places: PlaceParts[];
  texts: string[];
  streetPlaces: number[];
  streetTexts: number[];
  points: Int32Array;
  ranges: Int32Array;
};

export const cell = (column: ArrayLike<number>, at: number) => column[at] ?? 0;
const idsUpTo = (length: number) => new Int32Array(length).map((_, id) => id);

/** Where each group's run starts, and the last one ends, once `count` items are in order of group. */
function runStarts(groups: number, count: number, groupOf: (item: number) => number): Int32Array {
  const starts = new Int32Array(groups + 1);
  for (let item = 0; item < count; item += 1) {
    const next = groupOf(item) + 1;
    starts[next] = cell(starts, next) + 1;
  }
  for (let group = 1; group <= groups; group += 1) starts[group] = cell(starts, group) + cell(starts, group - 1);
  return starts;
}

/** Orders a table's rows by street and then by their first `identity` cells, and drops the repeats. */
function sortRows(table: Int32Array, width: number, identity: number, streetPositions: Int32Array) {
  const count = table.length / width;
  const streetOf = (row: number) => cell(streetPositions, cell(table, row * width));
  const starts = runStarts(streetPositions.length, count, streetOf);
  const rows = new Int32Array(count);
  const next = starts.slice();
  for (let row = 0; row < count; row += 1) {
    const street = streetOf(row);
    rows[cell(next, street)] = row;
    next[street] = cell(next, street) + 1;
  }

  const compare = (a: number, b: number) => {
    let order = 0;
    for (let at = 1; at <= identity && order === 0; at += 1) {
      order = cell(table, a * width + at) - cell(table, b * width + at);
    }
    return order;
  };
  const firstOfStreet = new Int32Array(starts.length);
  let kept = 0;
  for (let street = 0; street < streetPositions.length; street += 1) {
    const first = kept;
    for (const row of rows.subarray(cell(starts, street), cell(starts, street + 1)).sort(compare)) {
      if (kept === first || compare(cell(rows, kept - 1), row) !== 0) rows[kept++] = row;
    }
    firstOfStreet[street + 1] = kept;
  }
  const column = (offset: number): ColumnSource => ({
    length: kept,
    at: (at) => table[cell(rows, at) * width + offset],
  });
  return { firstOfStreet, column };
}

function blocksOf(streets: number, { points, ranges }: Pick<Gathered, "points" | "ranges">): Int32Array {
  const blocks = new Int32Array(streets);
  const mark = (street: number, number: number) => {
    blocks[street] = cell(blocks, street) | blockBitOf(number);
  };
  for (let at = 0; at < points.length; at += POINT_WIDTH) mark(cell(points, at), cell(points, at + 1));
  for (let at = 0; at < ranges.length; at += RANGE_WIDTH) {
    const [street = 0, from = 0, to = 0] = ranges.subarray(at, at + RANGE_WIDTH);
    for (let block = 0; block < BLOCK_BITS; block += 1) mark(street, Math.min(to, from + block * NUMBERS_PER_BLOCK));
  }
  return blocks;
}

function inverseOf(order: Int32Array): Int32Array {
  const positions = new Int32Array(order.length);
  for (const [position, id] of order.entries()) positions[id] = position;
  return positions;
}

/** Sorts what was read into the columns that reference-set.ts describes, and writes their image. */
export function compileSet({ country, places, texts, streetPlaces, streetTexts, ...tables }: Gathered) {
  const names = streetTexts.map((text) => nameInStreet(texts[text] ?? ""));
  const hashes = Int32Array.from(names, hashOf);
  const streets = idsUpTo(names.length).sort(
    (a, b) => cell(streetPlaces, a) - cell(streetPlaces, b) || cell(hashes, a) - cell(hashes, b),
  );
  const positions = inverseOf(streets);
  const byName = idsUpTo(names.length).sort((a, b) => {
    const [first = "", second = ""] = [names[a], names[b]];
    return first < second ? -1 : Number(first > second);
  });
  const points = sortRows(tables.points, POINT_WIDTH, POINT_IDENTITY, positions);
  const ranges = sortRows(tables.ranges, RANGE_WIDTH, RANGE_IDENTITY, positions);
  const blocks = blocksOf(names.length, tables);
  const firstByteOfText = new Int32Array(texts.length + 1);
  for (const [id, text] of texts.entries())
    firstByteOfText[id + 1] = cell(firstByteOfText, id) + Buffer.byteLength(text);

  const columns = {
    firstStreetOfPlace: runStarts(places.length, streets.length, (street) => cell(streetPlaces, street)),
    streetHash: streets.map((street) => cell(hashes, street)),
    streetOutline: streets.map((street) => outlineOf(names[street] ?? "")),
    streetBlocks: streets.map((street) => cell(blocks, street)),
    streetText: streets.map((street) => cell(streetTexts, street)),
    firstPointOfStreet: points.firstOfStreet,
    firstRangeOfStreet: ranges.firstOfStreet,
    streetsByName: byName.map((street) => cell(positions, street)),
    pointNumber: points.column(1),
    pointDoorText: points.column(2),
    pointLatitude: points.column(3),
    pointLongitude: points.column(4),
    rangeFrom: ranges.column(1),
    rangeTo: ranges.column(2),
    rangeStep: ranges.column(3),
    firstByteOfText,
  };
  return writeImage({ country, places, columns, texts: Buffer.from(texts.join("")) });
}
