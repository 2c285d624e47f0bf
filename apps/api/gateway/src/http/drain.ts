import { setTimeout as sleep } from 'node:timers/promises';
import { settings } from '@muster/server/runtime';
import type { FastifyInstance } from 'fastify';

/**
 * A load balancer goes on sending requests for a while after a gateway is told to stop. The function that this gives
 * waits that out, and meanwhile has every client give up its connection, so that none is closed under a request.
 */
export function prepareDrain(server: FastifyInstance): () => Promise<void> {
  let isDraining = false;
  server.addHook('onSend', (_request, reply, _payload, next) => {
    if (isDraining) reply.header('connection', 'close');
    next();
  });
  return () => {
    isDraining = true;
    return sleep(settings().DRAIN_SECONDS * 1000);
  };
}
