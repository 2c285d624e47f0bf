import { beginTrace, endSpan, log, timing, traceparentOf, withContext } from '@muster/server/runtime';
import type { FastifyInstance } from 'fastify';

const requests = timing('muster_http_request_seconds', 'How long the gateway took to answer', [
  'method',
  'route',
  'status',
]);

const UNTRACED = ['/api/health', '/api/live'];

/** Gives each request an id, a log line, a timing and perhaps a trace. */
export function observeRequests(server: FastifyInstance): void {
  // Each names the route's pattern, not the address, which may hold a token or a search for a name.
  server.addHook('onRequest', ({ id, method, routeOptions: { url: route } }, reply, next) => {
    const isTraced = route?.startsWith('/api/') && !UNTRACED.includes(route);
    const span = isTraced
      ? beginTrace(`${method} ${route}`, {
          'http.request.method': method,
          'http.route': route,
          'muster.request_id': id,
        })
      : undefined;
    if (span)
      reply.raw.once('close', () => {
        span.setAttribute('http.response.status_code', reply.statusCode);
        endSpan(span, reply.statusCode >= 500 ? String(reply.statusCode) : undefined);
      });
    reply.header('x-request-id', id);
    const context = { requestId: id, companyId: null, actorId: null, traceparent: traceparentOf(span) };
    void withContext(context, async () => next());
  });

  server.addHook(
    'onResponse',
    async ({ id, method, routeOptions: { url: route } }, { statusCode: status, elapsedTime }) => {
      requests.observe({ method, route: route ?? 'none', status }, elapsedTime / 1000);
      log.info({ requestId: id, method, route, status, ms: Math.round(elapsedTime) }, 'Request');
    },
  );
}
