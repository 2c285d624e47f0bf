import type { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';
import { MINUTE_MS } from '@muster/time';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** How long a slow or refused upload can hold its connection. */
const USUAL_MS = 5 * MINUTE_MS;
/** Enough for a gigabyte on a line of 5 Mbit/s. Node's own timeout, which is one for all routes, enforces it. */
export const LONGEST_MS = 30 * MINUTE_MS;

const deadlines = new WeakMap<IncomingMessage, NodeJS.Timeout>();

export function limitSendingTime(server: FastifyInstance, milliseconds = USUAL_MS): void {
  server.addHook('onRequest', ({ raw, headers }, _reply, next) => {
    // A request that the gateway makes of itself, for a careers page, has no connection to end.
    if (raw.socket instanceof Socket && (headers['content-length'] ?? headers['transfer-encoding'])) {
      const deadline = setTimeout(() => raw.complete || raw.socket.destroy(), milliseconds).unref();
      deadlines.set(raw, deadline);
      raw.once('close', () => clearTimeout(deadline));
    }
    next();
  });
}

/** Only for a request that has been admitted. */
export const allowLongestSending = ({ raw }: FastifyRequest): void => clearTimeout(deadlines.get(raw));
