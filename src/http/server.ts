import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import type { Config } from "../config.js";
import { Problem } from "../problem.js";
import { openServices, type Services } from "../services.js";
import type { Telemetry } from "../telemetry/telemetry.js";
import { createApp } from "./app.js";

export type RunningService = {
  url: string;
  services: Services;
  /** Fails /readyz, and goes on serving for as long as a load balancer needs to notice. */
  withdraw(): Promise<void>;
  close(): Promise<void>;
};

/** Longer than a load balancer's usual 60 s, so that it is the one to close an idle connection. */
const KEEP_ALIVE_MS = 65_000;
const DRAIN_MS = 20_000;
const DRAIN_POLL_MS = 50;
const STALL_POLL_MS = 1000;

/** Lets requests in flight finish, for a while. */
async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweeper = setInterval(() => server.closeIdleConnections(), DRAIN_POLL_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(sweeper);
  clearTimeout(deadline);
}

/** A quiet connection is cut only if it is the client who keeps it waiting, never because the work is long. */
function cutIfStalled(this: ServerResponse): void {
  const { req, socket } = this;
  if (!socket) return;
  const awaitsBody = !req.complete && req.readableLength === 0;
  if (awaitsBody || socket.writableLength > 0) socket.destroy();
  else socket.setTimeout(socket.timeout ?? 0);
}

function serverFor(services: Services, telemetry: Telemetry | undefined): Server {
  const { admission, config } = services;
  const serve = getRequestListener(createApp(services, telemetry).fetch);
  const timeouts = {
    keepAliveTimeout: KEEP_ALIVE_MS,
    headersTimeout: config.clientTimeoutMs,
    // The default would cut any upload after five minutes, however steadily it flows.
    requestTimeout: 0,
    connectionsCheckingInterval: STALL_POLL_MS,
  };
  const server = createServer(timeouts, (request, response) => {
    response.on("timeout", cutIfStalled);
    if (admission.isLeaving) response.setHeader("connection", "close");
    serve(request, response);
  });
  return server.setTimeout(config.clientTimeoutMs);
}

export async function startService(config: Config, telemetry?: Telemetry): Promise<RunningService> {
  const services = await openServices(config);
  const server = serverFor(services, telemetry);
  await once(server.listen(config.port, config.host), "listening").catch(async ({ code }) => {
    await services.close();
    throw new Problem("conflict", `Cannot listen on ${config.host}:${config.port} (${code}). Set HOST or PORT.`);
  });
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${address.includes(":") ? `[${address}]` : address}:${port}`,
    services,
    withdraw() {
      services.admission.isLeaving = true;
      return sleep(config.shutdownDelayMs);
    },
    close() {
      services.admission.isLeaving = true;
      return drain(server).finally(() => services.close());
    },
  };
}
