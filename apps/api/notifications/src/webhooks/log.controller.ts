import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { WebhookDeliveries } from './deliveries';
import { deliveryCollection, presentDelivery, type DeliveryRecord } from './delivery';
import { webhookCollection, type WebhookRecord } from './webhook';

const { listDeliveries, sendTest, replay, replayFailed } = api.webhooks;

const COUNT_LIMIT = 1000;

@Controller()
export class WebhookLogController {
  constructor(
    @InjectModel(webhookCollection.name) private readonly webhooks: Model<WebhookRecord>,
    @InjectModel(deliveryCollection.name) private readonly records: Model<DeliveryRecord>,
    private readonly deliveries: WebhookDeliveries,
    private readonly transactions: Transactions,
  ) {}

  @Handles(listDeliveries)
  async list({
    params: { webhookId },
    query,
  }: RequestOf<typeof listDeliveries>): Promise<ReplyOf<typeof listDeliveries>> {
    found(await this.webhooks.exists({ _id: webhookId }), 'WEBHOOK_NOT_FOUND');
    return findPage(this.records, query, {
      filter: { webhookId, ...(query.state && { state: query.state }) },
      order: { field: 'createdAt', direction: -1 },
      present: presentDelivery,
      countLimit: COUNT_LIMIT,
    });
  }

  @Handles(sendTest)
  async test({ params: { webhookId } }: RequestOf<typeof sendTest>): Promise<ReplyOf<typeof sendTest>> {
    const payload = {
      type: 'webhook.test',
      timestamp: new Date().toISOString(),
      data: { webhookId },
    } as const;
    return {
      data: presentDelivery(await this.sendNow(webhookId, () => this.deliveries.owe(webhookId, payload))),
    };
  }

  @Handles(replay)
  async replay({
    params: { webhookId, deliveryId },
  }: RequestOf<typeof replay>): Promise<ReplyOf<typeof replay>> {
    return {
      data: presentDelivery(
        await this.sendNow(webhookId, () => this.deliveries.replay(webhookId, deliveryId)),
      ),
    };
  }

  @Handles(replayFailed)
  async replayFailed({
    params: { webhookId },
  }: RequestOf<typeof replayFailed>): Promise<ReplyOf<typeof replayFailed>> {
    return { data: { count: await this.sendNow(webhookId, () => this.deliveries.replayFailed(webhookId)) } };
  }

  /** Whoever asks believes that the receiver is back, so it is not left to rest. */
  private async sendNow<T>(_id: string, owe: () => Promise<T>): Promise<T> {
    const webhook = await this.webhooks.findOneAndUpdate({ _id }, { $unset: { restsUntil: true } }).lean();
    if (found(webhook, 'WEBHOOK_NOT_FOUND').state !== 'on') throw new Refusal('WEBHOOK_OFF');
    return this.transactions.run(owe);
  }
}
