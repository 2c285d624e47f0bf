import type { CareersRequest } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import type { FastifyRequest } from 'fastify';
import { preferredLanguage } from '../http/language';

/** Each browser has had its own header for a page that is fetched ahead of a click. */
const PURPOSE_HEADERS = ['sec-purpose', 'purpose', 'x-purpose', 'x-moz'];

export function careersRequestOf(request: FastifyRequest, route: string, apiUrl: string): CareersRequest {
  const { headers, url, ip, server } = request;
  const isPrefetch = PURPOSE_HEADERS.some((name) => /prefetch|preview/i.test(String(headers[name])));

  async function call(
    method: 'GET' | 'POST',
    path: string,
    body?: object,
  ): ReturnType<CareersRequest['get']> {
    const answer = await server.inject({
      method,
      url: `/api${path}`,
      body,
      remoteAddress: ip,
      headers: { 'user-agent': headers['user-agent'] },
    });
    return { status: answer.statusCode, body: answer.json<unknown>() };
  }

  return {
    route,
    params: request.params as Record<string, string>,
    query: new URLSearchParams(/\?.*/s.exec(url)?.[0]),
    language: preferredLanguage(headers['accept-language']),
    referrer: headers.referer,
    isSeen: request.method === 'GET' && !isPrefetch,
    publicUrl: settings().PUBLIC_URL,
    apiUrl,
    get: (path) => call('GET', path),
    post: (path, body) => call('POST', path, body),
  };
}
