import { createClient, type Collection as Described } from "../../client/index.js";
import { savedKey, takeKeyFromLink } from "./key.js";

export type * from "../../client/index.js";
export { dataOf, RefusedError } from "../../client/index.js";

/** The document leaves optional what has a default, but a reply always holds it. */
export type Collection = Required<Described>;

/** Previews and profiles read a whole collection. */
const TIMEOUT_MS = 120_000;

export const clientFor = (key: string, collection?: string) =>
  createClient({ url: new URL(".", location.href).href, key, collection, timeoutMs: TIMEOUT_MS });

takeKeyFromLink();
addEventListener("hashchange", () => takeKeyFromLink() && location.reload());

const client = clientFor(savedKey() ?? "");
export const { api, unhurried, jobResults } = client;

/** The service tells a file's format from its content, which is surer than the browser's guess. */
export const sending = (file: Blob) => client.upload(file, "application/octet-stream");

export type Data<Call extends (...parameters: never[]) => unknown> = Awaited<ReturnType<Call>>;
