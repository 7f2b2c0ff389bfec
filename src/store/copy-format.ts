// PostgreSQL's binary COPY format, the fast way in and out of both databases:
// https://www.postgresql.org/docs/current/sql-copy.html

const HEADER = Buffer.from("PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0", "latin1");
const END = -1;
const NULL = -1;
const POSTGRES_EPOCH_MS = Date.UTC(2000, 0, 1);
const ARRAY_HEADER_BYTES = 20;
const MOST_UTF8_BYTES_PER_UNIT = 3;

type Codec<Value> = {
  mostBytes(value: Value): number;
  /** Returns where the value ends. */
  write(into: Buffer, at: number, value: Value): number;
  read(from: Buffer, at: number, end: number): Value;
};

const integer: Codec<number> = {
  mostBytes: () => 4,
  write: (into, at, value) => into.writeInt32BE(value, at),
  read: (from, at) => from.readInt32BE(at),
};

const bigint: Codec<number> = {
  mostBytes: () => 8,
  write: (into, at, value) => into.writeUInt32BE(value >>> 0, into.writeInt32BE(Math.floor(value / 2 ** 32), at)),
  read: (from, at) => from.readInt32BE(at) * 2 ** 32 + from.readUInt32BE(at + 4),
};

function arrayOf(item: Codec<number>, itemTypeId: number): Codec<readonly number[]> {
  const itemBytes = item.mostBytes(0);
  return {
    mostBytes: (values) => ARRAY_HEADER_BYTES + values.length * (4 + itemBytes),
    write(into, start, values) {
      let at = start;
      // One dimension, no nulls, the items' type, their count, the first index.
      for (const word of [1, 0, itemTypeId, values.length, 1]) at = into.writeInt32BE(word, at);
      for (const value of values) at = item.write(into, into.writeInt32BE(itemBytes, at), value);
      return at;
    },
    read(from, start, end) {
      const values = [];
      for (let at = start + ARRAY_HEADER_BYTES + 4; at < end; at += 4 + itemBytes)
        values.push(item.read(from, at, end));
      return values;
    },
  };
}

const CODECS = {
  integer,
  bigint,
  "integer[]": arrayOf(integer, 23),
  "bigint[]": arrayOf(bigint, 20),
  "double precision": {
    mostBytes: () => 8,
    write: (into, at, value) => into.writeDoubleBE(value, at),
    read: (from, at) => from.readDoubleBE(at),
  } satisfies Codec<number>,
  text: {
    mostBytes: (value) => value.length * MOST_UTF8_BYTES_PER_UNIT,
    write: (into, at, value) => at + into.write(value, at),
    read: (from, at, end) => from.toString("utf8", at, end),
  } satisfies Codec<string>,
  bytea: {
    mostBytes: (value) => value.length,
    write(into, at, value) {
      into.set(value, at);
      return at + value.length;
    },
    read: (from, at, end) => new Uint8Array(from.buffer, from.byteOffset + at, end - at),
  } satisfies Codec<Uint8Array>,
  "timestamp with time zone": {
    mostBytes: () => 8,
    write: (into, at, value) => into.writeBigInt64BE(BigInt(value.getTime() - POSTGRES_EPOCH_MS) * 1000n, at),
    read: (from, at) => new Date(Number(from.readBigInt64BE(at) / 1000n) + POSTGRES_EPOCH_MS),
  } satisfies Codec<Date>,
};

export type CopyColumn = { key: string; sqlType: string };

function withCodecs(columns: readonly CopyColumn[]): { key: string; codec: Codec<unknown> }[] {
  return columns.map(({ key, sqlType }) => {
    if (!(sqlType in CODECS)) throw new Error(`COPY has no codec for ${sqlType}`);
    return { key, codec: CODECS[sqlType as keyof typeof CODECS] };
  });
}

export function encodeCopy(columns: readonly CopyColumn[], rows: readonly Record<string, unknown>[]): Uint8Array {
  const fields = withCodecs(columns);
  let mostBytes = HEADER.length + 2 + rows.length * (2 + 4 * fields.length);
  for (const { key, codec } of fields)
    for (const row of rows) if (row[key] != null) mostBytes += codec.mostBytes(row[key]);

  const bytes = Buffer.allocUnsafeSlow(mostBytes);
  let at = HEADER.copy(bytes);
  for (const row of rows) {
    at = bytes.writeInt16BE(fields.length, at);
    for (const { key, codec } of fields) {
      const value = row[key];
      const end = value == null ? at + 4 : codec.write(bytes, at + 4, value);
      bytes.writeInt32BE(value == null ? NULL : end - at - 4, at);
      at = end;
    }
  }
  // A copy of the right size, since posting a view to a thread sends its whole buffer.
  return new Uint8Array(bytes.subarray(0, bytes.writeInt16BE(END, at)));
}

export function decodeCopy(columns: readonly CopyColumn[], data: Uint8Array): Record<string, unknown>[] {
  const fields = withCodecs(columns);
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const rows = [];
  for (let at = HEADER.length; bytes.readInt16BE(at) !== END; ) {
    at += 2;
    const row: Record<string, unknown> = {};
    for (const { key, codec } of fields) {
      const length = bytes.readInt32BE(at);
      at += 4;
      row[key] = length === NULL ? null : codec.read(bytes, at, at + length);
      at += Math.max(length, 0);
    }
    rows.push(row);
  }
  return rows;
}
