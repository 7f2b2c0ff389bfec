import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { compressed, framed, framesOf } from "./archive.js";

const FRAMES = ["first", "x".repeat(70), "last"];
const archive = await buffer(compressed(framed(FRAMES.map((text) => Buffer.from(text)))));
const plain = gunzipSync(archive);

async function read(...chunks) {
  const frames = [];
  for await (const frame of framesOf(chunks)) frames.push(frame.toString());
  return frames;
}

test("frames come back, however the file is cut into chunks", async () => {
  expect(await read(archive)).toEqual(FRAMES);
  expect(await read(...[...archive].map((byte) => Buffer.of(byte)))).toEqual(FRAMES);
});

test("a file that ends early is refused, wherever it ends", async () => {
  for (let end = 0; end < archive.length; end++) await expect(read(archive.subarray(0, end))).rejects.toThrow(/backup/);
  for (let end = 0; end < plain.length; end++) {
    await expect(read(gzipSync(plain.subarray(0, end)))).rejects.toThrow(/backup/);
  }
});

test("any changed byte is found, even under a sound gzip checksum", async () => {
  for (const [at, byte] of plain.entries()) {
    await expect(read(gzipSync(plain.with(at, byte ^ 1)))).rejects.toThrow(/backup/);
  }
});

test.each([
  ["text", Buffer.from("id,name\n1,Odile\n"), "not a dq-firewall backup"],
  ["other gzip", gzipSync("id,name\n1,Odile Varnhagen\n"), "not a dq-firewall backup"],
  ["two backups in one file", Buffer.concat([archive, archive]), "damaged"],
])("%s is refused", (_what, file, message) => expect(read(file)).rejects.toThrow(message));
