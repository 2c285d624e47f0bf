import { Refusal, settings } from '@muster/server/runtime';
import type { FastifyRequest } from 'fastify';

/** Browsers name the page that calls; other clients name none, and hold no cookie that a page could borrow. */
export function refuseForeignOrigin({ headers: { origin }, host }: FastifyRequest): void {
  if (origin === undefined || origin === new URL(settings().PUBLIC_URL).origin) return;
  if (!URL.canParse(origin) || new URL(origin).host !== host) throw new Refusal('FOREIGN_ORIGIN');
}
