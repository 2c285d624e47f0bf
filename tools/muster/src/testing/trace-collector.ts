// For tests: takes traces as an OpenTelemetry collector does, by OTLP's protobuf over HTTP.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { freePort, LOOPBACK } from '../../bin/lib/ports.js';

interface ReceivedSpan {
  service: string;
  traceId: string;
  spanId: string;
  parentId: string;
  name: string;
}

export interface TraceCollector {
  url: string;
  spans: ReceivedSpan[];
  /** Every byte that was sent. */
  bodies: Buffer[];
  stop(): void;
}

/** The nested messages, strings or bytes under a path of protobuf field numbers. */
function fields(message: Buffer, wanted: number, ...deeper: number[]): Buffer[] {
  let at = 0;
  const varint = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = message.readUInt8(at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  const found: Buffer[] = [];
  while (at < message.length) {
    const tag = varint();
    const fixedSize = { 1: 8, 5: 4 }[tag & 7];
    const size = fixedSize ?? varint();
    if ((tag & 7) === 0) continue;
    if (tag >> 3 === wanted) found.push(message.subarray(at, at + size));
    at += size;
  }
  const [next, ...rest] = deeper;
  return next === undefined ? found : found.flatMap((part) => fields(part, next, ...rest));
}

const spansIn = (request: Buffer): ReceivedSpan[] =>
  fields(request, 1).flatMap((ofResource) =>
    fields(ofResource, 2, 2).map((span) => {
      const id = (field: number): string => Buffer.concat(fields(span, field)).toString('hex');
      const service = fields(ofResource, 1, 1, 2, 1).join();
      return { service, traceId: id(1), spanId: id(2), parentId: id(4), name: fields(span, 5).join() };
    }),
  );

export async function startTraceCollector(): Promise<TraceCollector> {
  const [spans, bodies] = [[] as ReceivedSpan[], [] as Buffer[]];
  const server = createServer((request, response) => {
    if (request.url !== '/v1/traces') return void response.writeHead(404).end();
    void buffer(request).then((body) => {
      bodies.push(body);
      spans.push(...spansIn(body));
      response.writeHead(200, { 'content-type': 'application/x-protobuf' }).end();
    });
  });
  const port = await freePort();
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${port}`,
    spans,
    bodies,
    stop: () => server.close().closeAllConnections(),
  };
}
