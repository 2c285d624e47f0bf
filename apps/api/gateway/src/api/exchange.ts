import type { Caller, Device, Endpoint } from '@muster/contracts';
import { checked } from '@muster/server/runtime';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** A request that has passed its endpoint's access rule. */
export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
  caller: Caller | undefined;
  /** Throws if the caller's access has changed since the request began. */
  confirmAccess(): Promise<void>;
}

/** `?sort=` means the same as no `sort`. */
export const queryOf = (endpoint: Endpoint, { query }: FastifyRequest): unknown =>
  endpoint.query &&
  checked(
    endpoint.query,
    Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => value !== '')),
  );

export const deviceOf = ({ ip, headers }: FastifyRequest): Device => ({
  address: ip,
  userAgent: headers['user-agent']?.slice(0, 400) ?? '',
});
