import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import type { Config } from "../config.js";
import { Problem } from "../problem.js";
import { openServices, type Services } from "../services.js";
import type { Telemetry } from "../telemetry/telemetry.js";
import { createApp } from "./app.js";

export type RunningService = { url: string; services: Services; close(): Promise<void> };

/** Longer than a load balancer's usual 60 s, so that it is the one to close an idle connection. */
const KEEP_ALIVE_MS = 65_000;
const DRAIN_MS = 20_000;
const DRAIN_POLL_MS = 50;

/** Lets requests in flight finish, for a while. */
async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweeper = setInterval(() => server.closeIdleConnections(), DRAIN_POLL_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(sweeper);
  clearTimeout(deadline);
}

export async function startService(config: Config, telemetry?: Telemetry): Promise<RunningService> {
  const services = await openServices(config);
  const server = createAdaptorServer({ fetch: createApp(services, telemetry).fetch }) as Server;
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen(config.port, config.host), "listening").catch(async ({ code }) => {
    await services.close();
    throw new Problem("conflict", `Cannot listen on ${config.host}:${config.port} (${code}). Set HOST or PORT.`);
  });
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${address.includes(":") ? `[${address}]` : address}:${port}`,
    services,
    close: () => drain(server).finally(() => services.close()),
  };
}
