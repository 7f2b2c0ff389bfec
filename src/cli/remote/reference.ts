import { dataOf } from "../../client/index.js";
import type { LayoutOptions, ServiceOptions } from "../options.js";
import { counted, say } from "../terminal/messages.js";
import { printReply, tableOf } from "../terminal/output.js";
import { clientOf } from "./client-of.js";
import { uploadOf } from "./transfer.js";

type Place = { country?: string; city?: string; region?: string; postalCode?: string };

const SET = "/v1/reference/addresses/{name}";

export async function loadSet(name: string, file: string, options: ServiceOptions & LayoutOptions & Place) {
  const { url, key, json, ...query } = options;
  const { api, upload } = clientOf(options);
  const report = await dataOf(api.PUT(SET, { params: { path: { name }, query }, ...upload(await uploadOf(file)) }));
  for (const { count, message } of report.skipped) say(`Skipped ${counted(count, "row")}. ${message}`);
  for (const note of report.notes) say(note);
  printReply(options, report, `${name}: ${counted(report.count, "address", "addresses")} in use.`);
}

export async function listSets(options: ServiceOptions): Promise<void> {
  const reply = await dataOf(clientOf(options).api.GET("/v1/reference/addresses"));
  const rows = reply.sets.map((set) => [set.name, set.country, set.count, set.loadedAt, set.inUse ? "yes" : "no"]);
  printReply(options, reply, tableOf([["NAME", "COUNTRY", "ADDRESSES", "LOADED", "IN USE"], ...rows]));
}

export async function deleteSet(name: string, options: ServiceOptions): Promise<void> {
  await dataOf(clientOf(options).api.DELETE(SET, { params: { path: { name } } }));
  printReply(options, { deleted: name }, `Deleted ${name}.`);
}
