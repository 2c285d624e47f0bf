import type { api, ReplyOf } from '@muster/contracts';
import { fetchGuarded, OutboundError, type OutboundRequest } from '@muster/server/outbound';
import { apiUrl, refusalAt, settings } from '@muster/server/runtime';
import { signatureOf } from '../deliveries/signature';

type Result = ReplyOf<typeof api.indeedTests.sendApplication>['result'];

export interface Exchange extends Pick<Result, 'status' | 'failure' | 'responseTime'> {
  /** The answer, or why none came. */
  text: string;
}

export const ownHost = (): string => new URL(apiUrl()).hostname.replace(/^\[|\]$/g, '');

/** `isOwn` is for an address that Muster made itself, which is allowed even in a private network. */
export async function timed(url: string, isOwn: boolean, request: OutboundRequest): Promise<Exchange> {
  const allowed = [...settings().OUTBOUND_ALLOW, ...(isOwn ? [ownHost()] : [])];
  const startedAt = performance.now();
  const took = (): number => Math.round(performance.now() - startedAt);
  try {
    const { status, body } = await fetchGuarded(url, { ...request, allowed });
    return { status, responseTime: took(), text: body.toString() };
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    const { failure, message } = error;
    if (failure === 'invalid-url' || failure === 'forbidden-address') throw refusalAt('postUrl', message);
    return { failure, responseTime: took(), text: message };
  }
}

export function signed(application: object, secret: string): { request: OutboundRequest; signature: string } {
  const body = JSON.stringify(application);
  const signature = signatureOf(body, secret);
  const headers = { 'content-type': 'application/json; charset=UTF-8', 'x-indeed-signature': signature };
  return { request: { method: 'POST', body, headers }, signature };
}
