import type { api, ReplyOf } from '@muster/contracts';
import { fetchGuarded, OutboundError, type OutboundRequest } from '@muster/server/outbound';
import { refusalAt, settings } from '@muster/server/runtime';
import { signatureOf } from '../deliveries/signature';

type Result = ReplyOf<typeof api.indeedTests.sendApplication>['result'];

export interface Exchange extends Pick<Result, 'status' | 'failure' | 'responseTime'> {
  /** The answer, or why none came. */
  text: string;
}

export const hostOf = (url: string): string => new URL(url).hostname.replace(/^\[|\]$/g, '');

/** An address that Muster made itself is allowed even in a private network, but nothing else on its host is. */
export const allowedFor = (url: string, ownUrl: string, listed: readonly string[]): string[] => [
  ...listed,
  ...(url === ownUrl ? [hostOf(ownUrl)] : []),
];

export async function timed(url: string, ownUrl: string, request: OutboundRequest): Promise<Exchange> {
  const allowed = allowedFor(url, ownUrl, settings().OUTBOUND_ALLOW);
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
