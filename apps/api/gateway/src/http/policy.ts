import { randomUUID } from 'node:crypto';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import { settings } from '@muster/server/runtime';
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import { RATE_LIMIT_HEADERS } from '../access/rate-limits';
import { limitSendingTime, LONGEST_MS } from './body-deadline';
import { sendFailure } from './failures';
import { observeRequests } from './observing';
import { refuseUnreadable } from './unreadable-requests';

/** What a page on another origin may read of an answer. */
export const EXPOSED_HEADERS = [
  ...Object.keys(RATE_LIMIT_HEADERS),
  'Retry-After',
  'Idempotent-Replayed',
].join(', ');

export function serverOptions(): FastifyServerOptions {
  const { TRUST_PROXY } = settings();
  return {
    genReqId: () => randomUUID(),
    trustProxy: TRUST_PROXY > 0 && ((_address, hop) => hop < TRUST_PROXY),
    frameworkErrors: (error, request, reply) => void sendFailure(error, request, reply),
    clientErrorHandler: refuseUnreadable,
    // A request that arrives while stopping is still answered.
    return503OnClosing: false,
    requestTimeout: LONGEST_MS,
    // Signed addresses are long.
    routerOptions: { maxParamLength: 4000, ignoreTrailingSlash: true },
  };
}

/** What holds for every request: an id, a log line, security headers and one shape of failure. */
export async function applyHttpPolicy(server: FastifyInstance): Promise<void> {
  const { PUBLIC_URL, API_URL, JOBTARGET_FRAME_ORIGIN } = settings();
  const pageOrigin = new URL(PUBLIC_URL).origin;
  const apiOrigins = API_URL ? [new URL(API_URL).origin] : [];

  server.setErrorHandler(sendFailure);

  observeRequests(server);
  limitSendingTime(server);

  // Node closes idle connections once; those that were busy just then would hold up the stop.
  server.addHook('preClose', async () => {
    setInterval(() => server.server.closeIdleConnections(), 100).unref();
  });

  await server.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Chakra writes its styles into the page.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:', ...apiOrigins],
        connectSrc: ["'self'", ...apiOrigins],
        frameSrc: ["'self'", ...apiOrigins, JOBTARGET_FRAME_ORIGIN],
        frameAncestors: ["'self'"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
      },
    },
    strictTransportSecurity: pageOrigin.startsWith('https:') && { includeSubDomains: false },
  });

  if (API_URL) {
    await server.register(cors, {
      origin: pageOrigin,
      credentials: true,
      exposedHeaders: EXPOSED_HEADERS,
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    });
  }
}
