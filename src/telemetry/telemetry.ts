import { randomUUID } from "node:crypto";
import { metrics as api, type Meter } from "@opentelemetry/api";
import { PrometheusExporter, PrometheusSerializer } from "@opentelemetry/exporter-prometheus";
import { defaultResource, type Resource, resourceFromAttributes } from "@opentelemetry/resources";
import { MeterProvider } from "@opentelemetry/sdk-metrics";
import { VERSION } from "../version.js";
import { metrics } from "./metrics.js";

const NAME = "dq-firewall";

export type Telemetry = {
  /** Spans cost a third of a check's speed even when few are sampled, so they are made only for an exporter. */
  isTracing: boolean;
  /** One for Prometheus to scrape, and another if metrics are exported too. */
  meters: Meter[];
  /** Nothing, where the operator has switched the SDK off. */
  prometheusText(): Promise<string | undefined>;
  close(): Promise<void>;
};

/** Whether the standard variables ask for a signal to be exported. The SDK's own default would be OTLP to localhost. */
function isExported(signal: "TRACES" | "METRICS"): boolean {
  const { env } = process;
  const exporter = env[`OTEL_${signal}_EXPORTER`];
  if (exporter) return exporter !== "none";
  return Boolean(env.OTEL_EXPORTER_OTLP_ENDPOINT || env[`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`]);
}

/** The SDK brings every exporter with it, gRPC included, so it is loaded only when one is wanted. */
async function startExporting(resource: Resource, wanted: { traces: boolean; metrics: boolean }) {
  const { NodeSDK } = await import("@opentelemetry/sdk-node");
  const sdk = new NodeSDK({
    resource,
    logRecordProcessors: [],
    ...(!wanted.metrics && { metricReaders: [] }),
    ...(!wanted.traces && { spanProcessors: [] }),
  });
  sdk.start();
  return sdk;
}

export async function startTelemetry(): Promise<Telemetry> {
  if (process.env.OTEL_SDK_DISABLED?.toLowerCase() === "true") {
    return { isTracing: false, meters: [], prometheusText: async () => undefined, close: async () => undefined };
  }
  const resource = defaultResource().merge(
    resourceFromAttributes({
      "service.name": process.env.OTEL_SERVICE_NAME || NAME,
      "service.version": VERSION,
      // Without it, a collector would take the replicas' counters for one.
      "service.instance.id": randomUUID(),
    }),
  );
  const wanted = { traces: isExported("TRACES"), metrics: isExported("METRICS") };
  const sdk = wanted.traces || wanted.metrics ? await startExporting(resource, wanted) : undefined;
  const scraped = new PrometheusExporter({ preventServerStart: true });
  const meters = [new MeterProvider({ resource, readers: [scraped] }).getMeter(NAME)];
  if (wanted.metrics) meters.push(api.getMeter(NAME));
  metrics.register(meters);
  return {
    isTracing: wanted.traces,
    meters,
    prometheusText: async () => new PrometheusSerializer().serialize((await scraped.collect()).resourceMetrics),
    close: async () => sdk?.shutdown(),
  };
}
