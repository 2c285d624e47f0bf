import { WEBHOOK_LIMITS, type WebhookDelivery } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { TaskKind } from '@muster/server/tasks';
import { DAY_SECONDS, HOUR_MS, MINUTE_MS } from '@muster/time';
import { z } from 'zod';

export type Payload = WebhookDelivery['payload'];
export type Attempt = WebhookDelivery['attempts'][number];

/** It holds ids, and never what a receiver answered, which could repeat a candidate's details. */
export interface DeliveryRecord
  extends CompanyRecord, Pick<WebhookDelivery, 'payload' | 'state' | 'attempts'> {
  webhookId: string;
  /** Only the task with this number may act, so that a replay leaves no second series of retries. */
  turn: number;
  /** Since it was made or last replayed. */
  failures: number;
  nextAttemptAt?: Date;
  createdAt: Date;
}

export const deliveryCollection = companyCollection<DeliveryRecord>('webhook_deliveries', {
  fields: {
    webhookId: String,
    payload: Nested,
    state: String,
    attempts: Nested,
    turn: Number,
    failures: Number,
    nextAttemptAt: Date,
    createdAt: Date,
  },
  indexes: [
    [{ companyId: 1, webhookId: 1, createdAt: -1, _id: -1 }],
    [{ companyId: 1, webhookId: 1, state: 1, createdAt: -1, _id: -1 }],
    [{ companyId: 1, 'payload.data.applicantId': 1 }],
    [{ createdAt: 1 }, { expireAfterSeconds: WEBHOOK_LIMITS.logDays * DAY_SECONDS }],
  ],
  applicantField: 'payload.data.applicantId',
  archive: false,
});

export const deliverWebhook = {
  queue: 'deliver-webhook',
  payload: z.object({ deliveryId: z.string(), turn: z.int() }),
  concurrency: 10,
} satisfies TaskKind;

export const replayWebhooks = {
  queue: 'replay-webhooks',
  payload: z.object({ webhookId: z.string(), after: z.string() }),
  concurrency: 1,
} satisfies TaskKind;

/** The schedule that Standard Webhooks suggests: ten attempts over three days. */
const RETRY_DELAYS_MS = [
  5000,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];

export const isSuccess = ({ status = 0 }: Attempt): boolean => status >= 200 && status < 300;

export const isGone = ({ status }: Attempt): boolean => status === 410;

/** Undefined when there is to be no further attempt. `jitter` runs from 0 to 1, and spreads out a backlog. */
export function retryDelayMs(
  { payload, failures }: Pick<DeliveryRecord, 'payload' | 'failures'>,
  attempt: Attempt,
  jitter: number,
): number | undefined {
  const isFinal = isSuccess(attempt) || isGone(attempt) || attempt.failure === 'switched-off';
  const delay = isFinal || payload.type === 'webhook.test' ? undefined : RETRY_DELAYS_MS[failures];
  return delay && Math.round(delay * (1 + jitter / 10));
}

export const presentDelivery = (delivery: DeliveryRecord): WebhookDelivery => ({
  ...delivery,
  nextAttemptAt: delivery.nextAttemptAt?.toISOString(),
  createdAt: delivery.createdAt.toISOString(),
});
