import { lookup } from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { hostOf } from '@muster/server/runtime';
import { mayConnect } from './address-rule';
import { OutboundError } from './outbound-error';

export interface Hop {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

const forbidden = (host: string): OutboundError =>
  new OutboundError(
    'forbidden-address',
    `${host} is not a public address, and OUTBOUND_ALLOW does not list it`,
  );

/** The socket gets the very addresses that were checked, so a second answer from DNS cannot swap them. */
const checkedLookup =
  (allowed: readonly string[]): LookupFunction =>
  (host, options, done) =>
    lookup(host, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const usable = found.filter(({ address }) => mayConnect(host, address, allowed));
      const [first] = usable;
      if (!first) return done(forbidden(host), []);
      return options.all ? done(null, usable) : done(null, first.address, first.family);
    });

/** One request, up to the answer's headers. */
export function send(
  { url, method, headers, body }: Hop,
  allowed: readonly string[],
  signal: AbortSignal,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const host = hostOf(url);
    // Node looks up only names.
    if (isIP(host) && !mayConnect(host, host, allowed)) throw forbidden(host);
    const options = { method, headers, signal, agent: false, lookup: checkedLookup(allowed) };
    (url.protocol === 'https:' ? https : http)
      .request(url, options, resolve)
      .on('error', reject)
      // After a 101, Node would neither answer nor fail.
      .on('close', () => reject(new Error('The connection closed without an answer')))
      .end(body);
  });
}

/** The limit counts what the body unpacks to. */
export async function bodyOf(response: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const decoder = DECODERS.get(response.headers['content-encoding']?.toLowerCase() ?? '');
  // A failure of either stream surfaces in the loop below.
  const stream: Readable = decoder ? pipeline(response, decoder(), () => undefined) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw new OutboundError('too-large', `The answer is larger than ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
