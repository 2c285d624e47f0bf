import type { EventEnvelope } from '@muster/contracts';
import { Nested, unscopedCollection } from '@muster/server/database';
import { RETENTION_SECONDS } from './stream';

export interface OutboxRecord {
  _id: string;
  event: EventEnvelope;
  publishedAt?: Date;
}

/** A published event stays this long, so that a backup finds those that reached the stream just as it began. */
const KEPT_SECONDS = 5 * 60;

export const UNPUBLISHED = { publishedAt: null };
/** In order, so that taking a batch does not sort the whole backlog. */
export const OUTBOX_INDEX = { publishedAt: 1, _id: 1 } as const;

export const outboxCollection = unscopedCollection<OutboxRecord>('outbox', {
  fields: { event: Nested, publishedAt: Date },
  indexes: [[OUTBOX_INDEX], [{ publishedAt: 1 }, { expireAfterSeconds: KEPT_SECONDS }]],
  ownership: { companyField: 'event.companyId', archive: false },
});

/** Proof that a consumer has dealt with an event. Its id joins the two. */
export interface ReceiptRecord {
  _id: string;
  at: Date;
}

export const receiptCollection = unscopedCollection<ReceiptRecord>('event_receipts', {
  fields: { at: Date },
  indexes: [[{ at: 1 }, { expireAfterSeconds: 2 * RETENTION_SECONDS }]],
});

export const deliveryId = (consumer: string, eventId: string): string => `${consumer}:${eventId}`;

/** It has the id that its receipt will have. */
export interface ParkedRecord {
  _id: string;
  consumer: string;
  event: EventEnvelope;
  parkedAt: Date;
  /** Of the latest failure. */
  reason?: string;
}

export const parkedCollection = unscopedCollection<ParkedRecord>('parked_events', {
  fields: { consumer: String, event: Nested, parkedAt: Date, reason: String },
  ownership: { companyField: 'event.companyId', applicantField: 'event.data.applicantId', archive: false },
});
