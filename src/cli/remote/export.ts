import type { OutputOptions, ServiceOptions } from "../options.js";
import { openOutput } from "../terminal/output.js";
import { progressOf } from "../terminal/progress.js";
import { clientOf } from "./client-of.js";
import { download } from "./transfer.js";

export async function exportRecords(options: ServiceOptions & OutputOptions): Promise<void> {
  const { api, unhurried, collection: name } = clientOf(options);
  const output = await openOutput(options);
  progressOf("Exporting");
  await download(output, (asked) =>
    api.GET("/v1/collections/{name}/export", { params: { path: { name } }, ...unhurried, ...asked }),
  );
}
