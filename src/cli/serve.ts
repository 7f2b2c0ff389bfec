import type { Config } from "../config.js";
import { type RunningService, startService } from "../http/server.js";
import { registerGauges } from "../telemetry/gauges.js";
import { logFailure } from "../telemetry/log.js";
import { processGauges } from "../telemetry/process-gauges.js";
import { serviceGauges } from "../telemetry/service-gauges.js";
import { startTelemetry } from "../telemetry/telemetry.js";
import { EXIT } from "./exit.js";

/** Starts the service, and stops it cleanly on a signal. */
export async function serveUntilStopped(config: Config): Promise<RunningService> {
  const telemetry = await startTelemetry();
  const service = await startService(config, telemetry);
  registerGauges(telemetry.meters, [...processGauges(), ...serviceGauges(service.services)]);
  // Node would print the whole error, with the values of any query that it quotes.
  process.on("uncaughtException", (error) => {
    logFailure("The service has crashed", error);
    process.exit(EXIT.failed);
  });
  let stopping: Promise<never> | undefined;
  const stop = async (signal: string) => {
    // Ctrl-C comes from a person, not from a load balancer's orchestrator.
    if (signal === "SIGTERM") await service.withdraw();
    await service.close().catch((error) => logFailure("Stopping failed", error));
    await telemetry.close().catch((error) => logFailure("The last telemetry was not sent", error));
    process.exit(0);
  };
  // npm passes on a signal that the terminal has also sent, so a second one must not cut the first short.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => (stopping ??= stop(signal)));
  return service;
}

export async function serve(config: Config): Promise<void> {
  const { url, services } = await serveUntilStopped(config);
  console.log(`dq-firewall is listening on ${url}`);
  const key = await services.keys.createFirst();
  if (key) console.log(`\nYour admin key, shown only this once:\n\n  ${key}\n\nThe console: ${url}/#key=${key}\n`);
}
