import type { EventEnvelope } from '@muster/contracts';
import { Nested, unscopedCollection } from '@muster/server/database';
import { RETENTION_SECONDS } from './stream';

export interface OutboxRecord {
  _id: string;
  event: EventEnvelope;
}

export const outboxCollection = unscopedCollection<OutboxRecord>('outbox', { fields: { event: Nested } });

/** Proof that a consumer has dealt with an event. Its id joins the two. */
export interface ReceiptRecord {
  _id: string;
  at: Date;
}

export const receiptCollection = unscopedCollection<ReceiptRecord>('event_receipts', {
  fields: { at: Date },
  indexes: [[{ at: 1 }, { expireAfterSeconds: 2 * RETENTION_SECONDS }]],
});

export interface ParkedRecord {
  _id: string;
  consumer: string;
  event: EventEnvelope;
  parkedAt: Date;
}

export const parkedCollection = unscopedCollection<ParkedRecord>('parked_events', {
  fields: { consumer: String, event: Nested, parkedAt: Date },
  ownership: { companyField: 'event.companyId' },
});
