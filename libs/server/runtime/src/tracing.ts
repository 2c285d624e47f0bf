import {
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Attributes,
  type Span,
  type Tracer,
} from '@opentelemetry/api';
import { contextIfAny, withContext } from './context';
import { Refusal } from './refusal';
import { settings } from './settings';

// Spans are made by hand: automatic instrumentation records addresses and queries, which hold candidates' details.

let tracer: Tracer | undefined;

/** Gives the function that sends what is still buffered. The SDK is loaded only where traces are wanted. */
export async function startTracing(service: string): Promise<() => Promise<void>> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT: endpoint } = settings();
  if (!endpoint) return () => Promise.resolve();
  const [sdk, { OTLPTraceExporter }, { resourceFromAttributes }] = await Promise.all([
    import('@opentelemetry/sdk-trace-base'),
    import('@opentelemetry/exporter-trace-otlp-proto'),
    import('@opentelemetry/resources'),
  ]);
  const exporter = new OTLPTraceExporter({ url: `${endpoint}/v1/traces`, timeoutMillis: 3000 });
  const provider = new sdk.BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': `muster-${service}` }),
    sampler: new sdk.AlwaysOnSampler(),
    spanProcessors: [new sdk.BatchSpanProcessor(exporter, { scheduledDelayMillis: 1000 })],
  });
  tracer = provider.getTracer('muster');
  return () => provider.shutdown().catch(() => undefined);
}

export function traceparentOf(span: Span | undefined): string | undefined {
  const ids = span?.spanContext();
  return ids && `00-${ids.traceId}-${ids.spanId}-01`;
}

/** Begins a trace, for the share of requests that are traced. A caller's own `traceparent` is not trusted. */
export function beginTrace(name: string, attributes: Attributes): Span | undefined {
  if (!tracer || Math.random() >= settings().TRACE_SAMPLE_RATE) return undefined;
  return tracer.startSpan(name, { kind: SpanKind.SERVER, attributes }, ROOT_CONTEXT);
}

export function endSpan(span: Span | undefined, failure?: string): void {
  if (failure) span?.setStatus({ code: SpanStatusCode.ERROR, message: failure });
  span?.end();
}

/** Runs `work` as a span of the trace that the context carries, if it carries one. */
export async function traced<T>(
  name: string,
  kind: keyof typeof SpanKind,
  work: () => Promise<T>,
): Promise<T> {
  const [, traceId, spanId] = contextIfAny()?.traceparent?.split('-') ?? [];
  if (!tracer || !traceId || !spanId) return work();
  const parent = trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId, traceFlags: 1, isRemote: true });
  const span = tracer.startSpan(name, { kind: SpanKind[kind] }, parent);
  try {
    const result = await withContext({ traceparent: traceparentOf(span) }, work);
    endSpan(span);
    return result;
  } catch (error) {
    // Not its message, which may quote what was sent.
    endSpan(span, error instanceof Refusal ? error.code : 'ERROR');
    throw error;
  }
}
