import { type ClientOptions, connect } from "./connection.js";

export type * from "../../openapi/types.js";
export type { ClientOptions } from "./connection.js";
export { dataOf, RefusedError, UnreachableError } from "./errors.js";
export { linesOf } from "./lines.js";

export type Client = ReturnType<typeof createClient>;

export function createClient(options: ClientOptions) {
  return connect(options);
}
