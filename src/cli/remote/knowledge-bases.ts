import { dataOf, type KnowledgeBaseSummary, type KnowledgeDocument } from "../../client/index.js";
import type { ServiceOptions } from "../options.js";
import { readJson } from "../terminal/input.js";
import { counted } from "../terminal/messages.js";
import { printJson, printReply, tableOf } from "../terminal/output.js";
import { clientOf } from "./client-of.js";

const BASE = "/v1/knowledge-bases/{name}";

const apiOf = (options: ServiceOptions) => clientOf(options).api;

function printPublished(options: ServiceOptions, summary: KnowledgeBaseSummary): void {
  printReply(options, summary, `${summary.name}: version ${summary.version} is in use.`);
}

export async function list(options: ServiceOptions): Promise<void> {
  const reply = await dataOf(apiOf(options).GET("/v1/knowledge-bases"));
  const rows = reply.knowledgeBases.map((kb) => [kb.name, kb.version, kb.hasChanges ? "changed" : "", kb.updatedAt]);
  printReply(options, reply, tableOf([["NAME", "VERSION", "DRAFT", "UPDATED"], ...rows]));
}

export async function get(name: string, version: number | undefined, options: ServiceOptions): Promise<void> {
  const api = apiOf(options);
  if (!version) return printJson((await dataOf(api.GET(BASE, { params: { path: { name } } }))).draft);
  printJson(await dataOf(api.GET(`${BASE}/versions/{version}`, { params: { path: { name, version } } })));
}

export async function put(name: string, file: string, options: ServiceOptions): Promise<void> {
  const body = (await readJson(file)) as KnowledgeDocument;
  const summary = await dataOf(apiOf(options).PUT(BASE, { params: { path: { name } }, body }));
  printReply(options, summary, `${name}: the draft is saved. Put it in use with: dq-firewall kb publish ${name}`);
}

export async function diff(name: string, options: ServiceOptions): Promise<void> {
  const reply = await dataOf(apiOf(options).GET(`${BASE}/diff`, { params: { path: { name } } }));
  const rows = reply.changes.map(({ change, path, after }) => [change, path.join(" > "), JSON.stringify(after)]);
  printReply(options, reply, `${tableOf(rows)}\n${counted(reply.total, "change")}.`.trimStart());
}

export async function publish(name: string, options: ServiceOptions & { note?: string }): Promise<void> {
  const params = { path: { name }, query: { note: options.note } };
  printPublished(options, await dataOf(apiOf(options).POST(`${BASE}/publish`, { params })));
}

export async function versions(name: string, options: ServiceOptions): Promise<void> {
  const reply = await dataOf(apiOf(options).GET(`${BASE}/versions`, { params: { path: { name } } }));
  const rows = reply.versions.map(({ version, publishedAt, actor, note }) => [version, publishedAt, actor, note]);
  printReply(options, reply, tableOf([["VERSION", "PUBLISHED", "BY", "NOTE"], ...rows]));
}

export async function rollBack(name: string, version: number, options: ServiceOptions): Promise<void> {
  const request = { params: { path: { name } }, body: { version } };
  printPublished(options, await dataOf(apiOf(options).POST(`${BASE}/rollback`, request)));
}

export async function remove(name: string, options: ServiceOptions): Promise<void> {
  await dataOf(apiOf(options).DELETE(BASE, { params: { path: { name } } }));
  printReply(options, { deleted: name }, `Deleted ${name}.`);
}
