import type { PlaceParts } from "./place.js";

/** One named, compiled data set. It never changes, and threads that are sent it share the image's memory. */
export type ReferenceSet = { name: string; image: SharedArrayBuffer };

/** Raise it when the layout changes, or the keys of street-key.ts do. */
export const IMAGE_VERSION = 1;

export const UNITS_PER_DEGREE = 1e7;
export const NO_COORDINATE = -(2 ** 31);
export const TEXT_SEPARATOR = "\t";

export const NUMBERS_PER_BLOCK = 64;
export const BLOCK_BITS = 32;

/** A street's blocks are the union of these bits, which rules out most house numbers without a search of its points. */
export const blockBitOf = (number: number) => 1 << (Math.floor(number / NUMBERS_PER_BLOCK) % BLOCK_BITS);

/**
 * Streets are in order of place and then name hash, and points in order of street, number and door. A column named
 * `first…` has one more item than its table, so that each row's run ends where the next begins.
 */
const COLUMNS = [
  "firstStreetOfPlace",
  "streetHash",
  "streetOutline",
  "streetBlocks",
  "streetText",
  "firstPointOfStreet",
  "firstRangeOfStreet",
  "streetsByName",
  "pointNumber",
  "pointDoorText",
  "pointLatitude",
  "pointLongitude",
  "rangeFrom",
  "rangeTo",
  "rangeStep",
  "firstByteOfText",
] as const;

export type Columns = Record<(typeof COLUMNS)[number], Int32Array>;
export type SetContents = { country: string; places: PlaceParts[]; columns: Columns; texts: Buffer };
/** A column to write. It is read an item at a time, so the largest need never be held a second time. */
export type ColumnSource = { length: number; at(index: number): number | undefined };
type SetSources = Omit<SetContents, "columns"> & { columns: Record<keyof Columns, ColumnSource> };
type Header = Pick<SetContents, "country" | "places"> & { lengths: number[] };

const ITEM_BYTES = Int32Array.BYTES_PER_ELEMENT;
const HEADER_START = 2 * ITEM_BYTES;
const columnsStart = (headerBytes: number) => HEADER_START + Math.ceil(headerBytes / ITEM_BYTES) * ITEM_BYTES;

/** Lays a set out as: version, header length, a JSON header, the columns, the texts. The same bytes are stored. */
export function writeImage({ country, places, columns, texts }: SetSources): SharedArrayBuffer {
  const lengths = COLUMNS.map((column) => columns[column].length);
  const header = Buffer.from(JSON.stringify({ country, places, lengths } satisfies Header));
  const items = lengths.reduce((total, length) => total + length, 0);
  let offset = columnsStart(header.length);
  const image = new SharedArrayBuffer(offset + items * ITEM_BYTES + texts.length);
  new Int32Array(image, 0, 2).set([IMAGE_VERSION, header.length]);
  new Uint8Array(image).set(header, HEADER_START);
  for (const column of COLUMNS) {
    const source = columns[column];
    const target = new Int32Array(image, offset, source.length);
    for (let at = 0; at < target.length; at += 1) target[at] = source.at(at) ?? 0;
    offset += target.byteLength;
  }
  new Uint8Array(image).set(texts, offset);
  return image;
}

/** Views an image in place. Only the header is copied. */
export function readImage(image: SharedArrayBuffer): SetContents {
  const [version, headerBytes = 0] = new Int32Array(image, 0, 2);
  if (version !== IMAGE_VERSION) throw new Error(`A reference image has version ${version}, not ${IMAGE_VERSION}.`);
  const { country, places, lengths }: Header = JSON.parse(Buffer.from(image, HEADER_START, headerBytes).toString());
  let offset = columnsStart(headerBytes);
  const columns = {} as Columns;
  for (const [at, column] of COLUMNS.entries()) {
    columns[column] = new Int32Array(image, offset, lengths[at]);
    offset += columns[column].byteLength;
  }
  return { country, places, columns, texts: Buffer.from(image, offset) };
}
