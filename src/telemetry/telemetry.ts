import { PrometheusExporter, PrometheusSerializer } from "@opentelemetry/exporter-prometheus";
import { NodeSDK } from "@opentelemetry/sdk-node";
import { metrics } from "./metrics.js";

export type Telemetry = {
  /** Spans cost a third of a check's speed even when few are sampled, so they are made only for an exporter. */
  isTracing: boolean;
  /** Nothing, where the operator has chosen the metrics' exporters or switched the SDK off. */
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

export function startTelemetry(): Telemetry {
  const isOn = process.env.OTEL_SDK_DISABLED !== "true";
  const isTracing = isOn && isExported("TRACES");
  const scraped = isOn && !isExported("METRICS") ? new PrometheusExporter({ preventServerStart: true }) : undefined;
  const sdk = new NodeSDK({
    serviceName: process.env.OTEL_SERVICE_NAME ?? "dq-firewall",
    logRecordProcessors: [],
    ...(scraped && { metricReaders: [scraped] }),
    ...(!isTracing && { spanProcessors: [] }),
  });
  sdk.start();
  metrics.register();
  return {
    isTracing,
    prometheusText: async () =>
      scraped && new PrometheusSerializer().serialize((await scraped.collect()).resourceMetrics),
    close: () => sdk.shutdown(),
  };
}
