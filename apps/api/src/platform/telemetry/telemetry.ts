import type { OpenTelemetry } from '@interlock/runtime';
import type { MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';

export interface Telemetry {
  /** The runtime traces its runs through this API. */
  opentelemetry: OpenTelemetry;
  traceRequests: MiddlewareHandler;
  /** Sends the spans that are still in its buffer. */
  close(): Promise<void>;
}

/** Starts exporting spans if the `OTEL_` variables ask for it. Otherwise the OpenTelemetry SDK is not loaded. */
export async function startTelemetry(logger: Logger): Promise<Telemetry | undefined> {
  const setting = (name: string): string => process.env[`OTEL_${name}`]?.trim().toLowerCase() ?? '';
  const exporters = setting('TRACES_EXPORTER');
  const hasEndpoint = setting('EXPORTER_OTLP_TRACES_ENDPOINT') !== '' || setting('EXPORTER_OTLP_ENDPOINT') !== '';
  const isWanted = exporters === '' ? hasEndpoint : exporters.split(/\s*,\s*/).includes('otlp');
  if (!isWanted || setting('SDK_DISABLED') === 'true') return undefined;

  const protocol = setting('EXPORTER_OTLP_TRACES_PROTOCOL') || setting('EXPORTER_OTLP_PROTOCOL') || 'http/protobuf';
  if (protocol !== 'http/protobuf' && protocol !== 'http/json') {
    logger.warn(`No spans are exported: the OTLP protocol must be http/protobuf or http/json, not ${protocol}.`);
    return undefined;
  }
  const { exportSpans } = await import('./otlp.ts');
  return exportSpans(protocol, logger);
}
