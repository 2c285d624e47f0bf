import { fetchGuarded, OutboundError } from '@muster/server/outbound';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  deliverWebhook,
  deliveryCollection,
  isGone,
  isSuccess,
  retryDelayMs,
  type Attempt,
  type DeliveryRecord,
} from './delivery';
import { SlackMessages } from './slack';
import { signedHeaders, urlOf, webhookCollection, type WebhookRecord } from './webhook';

const TIMEOUT_MS = 15_000;
const REST_MS = 60_000;
const ATTEMPTS_KEPT = 20;

@Injectable()
export class WebhookSender {
  constructor(
    @InjectModel(webhookCollection.name) private readonly webhooks: Model<WebhookRecord>,
    @InjectModel(deliveryCollection.name) private readonly deliveries: Model<DeliveryRecord>,
    private readonly slack: SlackMessages,
    private readonly tasks: Tasks,
  ) {}

  @Performs(deliverWebhook)
  async deliver({ payload, finish }: Task<typeof deliverWebhook>): Promise<void> {
    const current = { _id: payload.deliveryId, turn: payload.turn };
    const delivery = await this.deliveries.findOne(current).lean();
    const webhook = delivery && (await this.webhooks.findById(delivery.webhookId).lean());
    if (!delivery || !webhook) return;

    const { restsUntil } = webhook;
    if (restsUntil && restsUntil > new Date()) {
      const nextAttemptAt = new Date(restsUntil.getTime() + Math.random() * REST_MS);
      return finish(async () => {
        await this.deliveries.updateOne(current, { nextAttemptAt });
        await this.tasks.schedule(deliverWebhook, payload, nextAttemptAt);
      });
    }

    const attempt = await this.attempt(webhook, delivery);
    await this.noteHealth(webhook, attempt);
    const delay = retryDelayMs(delivery, attempt, Math.random());
    const nextAttemptAt = delay === undefined ? undefined : new Date(Date.now() + delay);
    await finish(async () => {
      await this.deliveries.updateOne(
        { _id: delivery._id },
        { $push: { attempts: { $each: [attempt], $slice: -ATTEMPTS_KEPT } } },
      );
      const { matchedCount } = await this.deliveries.updateOne(
        current,
        nextAttemptAt
          ? { nextAttemptAt, $inc: { failures: 1 } }
          : { state: isSuccess(attempt) ? 'delivered' : 'failed', $unset: { nextAttemptAt: true } },
      );
      if (matchedCount && nextAttemptAt) await this.tasks.schedule(deliverWebhook, payload, nextAttemptAt);
    });
  }

  private async attempt(webhook: WebhookRecord, { _id, payload }: DeliveryRecord): Promise<Attempt> {
    if (webhook.state !== 'on')
      return { at: new Date().toISOString(), milliseconds: 0, failure: 'switched-off' };
    const body = JSON.stringify(
      webhook.format === 'slack' ? await this.slack.of(payload, webhook.language) : payload,
    );
    const start = new Date();
    const outcome = await fetchGuarded(urlOf(webhook), {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...signedHeaders(webhook, _id, body, start) },
      body,
      timeoutMs: TIMEOUT_MS,
    }).then(
      ({ status }) => ({ status }),
      (error: unknown) => {
        if (!(error instanceof OutboundError)) throw error;
        return { failure: error.failure };
      },
    );
    return { at: start.toISOString(), milliseconds: Date.now() - start.getTime(), ...outcome };
  }

  /** Outside the transaction, where a webhook's many deliveries would conflict. An address changed meanwhile is not judged. */
  private async noteHealth({ _id, sealedUrl, failingSince }: WebhookRecord, attempt: Attempt): Promise<void> {
    if (attempt.failure === 'switched-off' || (isSuccess(attempt) && !failingSince)) return;
    await this.webhooks.updateOne(
      { _id, sealedUrl },
      isSuccess(attempt)
        ? { $unset: { failingSince: true } }
        : {
            $min: { failingSince: new Date(attempt.at) },
            ...(isGone(attempt) && { state: 'gone' }),
            ...(attempt.failure === 'timeout' && { restsUntil: new Date(Date.now() + REST_MS) }),
          },
    );
  }
}
