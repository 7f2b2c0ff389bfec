import { z } from "zod";
import { backUp } from "../../backup/back-up.js";
import { type App, route } from "../route.js";
import { streamReply } from "../stream-reply.js";

const MEDIA_TYPE = "application/gzip";

const download = route(
  { role: "admin", isGlobal: true },
  {
    operationId: "getBackup",
    summary: "Download a backup of the whole installation",
    description: "Checks go on meanwhile. On the embedded database, other requests wait while it is read.",
    tags: ["Operations"],
    method: "get",
    path: "/v1/backup",
    responses: {
      200: {
        description: "A file for `dq-firewall restore`.",
        content: { [MEDIA_TYPE]: { schema: z.string().meta({ format: "binary" }) } },
      },
    },
  },
);

export function registerBackup(app: App): void {
  app.openapi(download, (c) => {
    const backup = backUp(c.var.services.database);
    // A body that is never read, as after HEAD, would keep its snapshot for ever.
    c.env.outgoing.once("close", () => backup.return(undefined));
    return streamReply(c, backup, MEDIA_TYPE, { "cache-control": "no-store" });
  });
}
