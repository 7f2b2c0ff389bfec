import type { OutputOptions, ServiceOptions } from "../options.js";
import { openOutput } from "../terminal/output.js";
import { progressOf } from "../terminal/progress.js";
import { clientOf } from "./client-of.js";
import { download } from "./transfer.js";

export async function exportRecords(options: ServiceOptions & OutputOptions & { golden?: boolean }): Promise<void> {
  const { api, unhurried, collection: name } = clientOf(options);
  const output = await openOutput(options);
  progressOf("Exporting");
  const route = options.golden ? "/v1/collections/{name}/export/golden" : "/v1/collections/{name}/export";
  await download(output, (asked) => api.GET(route, { params: { path: { name } }, ...unhurried, ...asked }));
}
