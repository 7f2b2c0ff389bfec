import { dataOf, type Grant } from "../../client/index.js";
import type { ServiceOptions } from "../options.js";
import { say } from "../terminal/messages.js";
import { printReply, tableOf } from "../terminal/output.js";
import { clientOf } from "./client-of.js";

type GrantOptions = { name?: string; only?: string[]; origin?: string[]; system?: string };

export async function createKey(role: Grant["role"], options: ServiceOptions & GrantOptions): Promise<void> {
  const { name, only: collections, origin: origins, system } = options;
  const body = { role, name, collections, origins, system };
  const created = await dataOf(clientOf(options).api.POST("/v1/keys", { body }));
  if (!options.json) say(`Created ${created.id}. Its key is shown only this once.`);
  printReply(options, created, created.key);
}

export async function listKeys(options: ServiceOptions): Promise<void> {
  const reply = await dataOf(clientOf(options).api.GET("/v1/keys"));
  const rows = reply.keys.map((key) => [key.id, key.role, key.name, key.system, key.collections, key.origins]);
  printReply(options, reply, tableOf([["ID", "ROLE", "NAME", "SYSTEM", "COLLECTIONS", "ORIGINS"], ...rows]));
}

export async function revokeKey(id: string, options: ServiceOptions): Promise<void> {
  await dataOf(clientOf(options).api.DELETE("/v1/keys/{id}", { params: { path: { id } } }));
  printReply(options, { revoked: id }, `Revoked ${id}.`);
}
