import type { Caller } from '@muster/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** A request that has passed its endpoint's access rule. */
export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
  caller: Caller | undefined;
  /** Throws if the caller's access has changed since the request began. */
  confirmAccess(): Promise<void>;
}
