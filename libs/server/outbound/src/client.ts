import type { IncomingHttpHeaders } from 'node:http';
import { unescape } from 'node:querystring';
import { settings } from '@muster/server/runtime';
import { bodyOf, send, type Hop } from './exchange';
import { OutboundError } from './outbound-error';

export interface OutboundRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** For the whole of it: DNS, every redirect and the body. */
  timeoutMs?: number;
  maxBytes?: number;
  /** In place of `OUTBOUND_ALLOW`. */
  allowed?: readonly string[];
}

export interface OutboundResponse {
  /** Where the redirects led. */
  url: URL;
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Only these are redirected. What was meant to change something goes to the address given, or nowhere. */
const READING_METHODS = ['GET', 'HEAD', 'PROPFIND', 'REPORT'];
/** Any other header may be a credential, and stays with the origin that it was meant for. */
const HARMLESS_HEADERS = ['accept', 'accept-encoding', 'content-type', 'depth', 'user-agent'];

export const basicAuthorization = (username: string, password: string): string =>
  `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;

function webUrl(address: string | URL, base?: URL): URL | undefined {
  const url = URL.canParse(String(address), base?.href) ? new URL(address, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function firstHop(address: string | URL, { method = 'GET', headers = {}, body }: OutboundRequest): Hop {
  const url = webUrl(address);
  if (!url)
    throw new OutboundError('invalid-url', 'Expected an address that starts with https:// or http://');
  const { username, password } = url;
  url.username = url.password = '';
  return {
    url,
    method: method.toUpperCase(),
    body,
    headers: {
      'user-agent': 'Muster',
      'accept-encoding': 'gzip, br',
      ...((username || password) && {
        authorization: basicAuthorization(unescape(username), unescape(password)),
      }),
      ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
    },
  };
}

function nextHop(hop: Hop, location: string): Hop {
  const url = webUrl(location, hop.url);
  if (!url || (hop.url.protocol === 'https:' && url.protocol === 'http:'))
    throw new OutboundError('redirect', `${hop.url.host} redirects to an address that is not https`);
  if (url.origin === hop.url.origin) return { ...hop, url };
  const harmless = Object.entries(hop.headers).filter(([name]) => HARMLESS_HEADERS.includes(name));
  return { ...hop, url, headers: Object.fromEntries(harmless) };
}

function explained(error: unknown, { host }: URL, signal: AbortSignal): OutboundError {
  if (error instanceof OutboundError) return error;
  if (signal.aborted) return new OutboundError('timeout', `${host} did not answer in time`);
  const code = String((error as NodeJS.ErrnoException).code ?? 'no answer');
  if (code === 'ENOTFOUND') return new OutboundError('unknown-host', `There is no host named ${host}`);
  return /CERT|SIGNATURE|_TLS_|_SSL_|EPROTO/.test(code)
    ? new OutboundError('certificate', `No trusted connection could be made to ${host} (${code})`)
    : new OutboundError('unreachable', `${host} could not be reached (${code})`);
}

/** The one way to request an address that a user supplied. Any status is an answer; all else throws an `OutboundError`. */
export async function fetchGuarded(
  address: string | URL,
  request: OutboundRequest = {},
): Promise<OutboundResponse> {
  const { timeoutMs = 10_000, maxBytes = 1_000_000, allowed = settings().OUTBOUND_ALLOW } = request;
  const signal = AbortSignal.timeout(Math.max(0, timeoutMs));
  let hop = firstHop(address, request);
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
      const response = await send(hop, allowed, signal);
      const { statusCode: status = 0, headers } = response;
      if (!headers.location || !REDIRECTS.includes(status) || !READING_METHODS.includes(hop.method)) {
        const body = await bodyOf(response, maxBytes);
        // A body of no declared length would otherwise pass for whole when it was cut off.
        signal.throwIfAborted();
        return { url: hop.url, status, headers, body };
      }
      response.destroy();
      hop = nextHop(hop, headers.location);
    }
    throw new OutboundError('redirect', `${hop.url.host} redirects more than ${MAX_REDIRECTS} times`);
  } catch (error) {
    throw explained(error, hop.url, signal);
  }
}
