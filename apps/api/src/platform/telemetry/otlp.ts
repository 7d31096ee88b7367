import { context, propagation, ROOT_CONTEXT, SpanKind, SpanStatusCode, type Tracer, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { setGlobalErrorHandler, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import type { MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import type { Logger } from 'pino';
import { isEndpoint } from '../access/authenticate.ts';
import type { Telemetry } from './telemetry.ts';

/** Starts exporting spans. The SDK reads its endpoint, headers and sampler from the `OTEL_` variables. */
export function exportSpans(protocol: 'http/protobuf' | 'http/json', logger: Logger): Telemetry {
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'interlock' }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor(protocol === 'http/json' ? new JsonExporter() : new ProtobufExporter())],
  });
  const warn = (err: unknown): void => logger.warn({ err }, 'Spans could not be exported');
  setGlobalErrorHandler(warn);
  trace.setGlobalTracerProvider(provider);
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  return {
    opentelemetry: { trace, context },
    traceRequests: traceRequests(provider.getTracer('interlock')),
    async close() {
      await provider.shutdown().catch(warn);
      for (const registered of [trace, context, propagation]) registered.disable();
    },
  };
}

/** Traces each request. A span carries the route's pattern, because the path may hold a conversation's name. */
function traceRequests(tracer: Tracer): MiddlewareHandler {
  return (request, next) => {
    const { method } = request.req;
    const route = matchedRoutes(request).find(isEndpoint)?.path;
    const options = { kind: SpanKind.SERVER, attributes: { 'http.request.method': method, 'http.route': route } };
    const parent = propagation.extract(ROOT_CONTEXT, request.req.header());
    return tracer.startActiveSpan(route ? `${method} ${route}` : method, options, parent, async (span) => {
      request.set('traceId', span.spanContext().traceId);
      await next();
      const { status } = request.res;
      span.setAttribute('http.response.status_code', status);
      if (status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
      span.end();
    });
  };
}
