import { newId } from '@muster/server/database';
import { found } from '@muster/server/runtime';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  deliverWebhook,
  deliveryCollection,
  replayWebhooks,
  type DeliveryRecord,
  type Payload,
} from './delivery';

const REPLAY_BATCH = 50;

/** What webhooks are owed. Its methods belong in a transaction. */
@Injectable()
export class WebhookDeliveries {
  constructor(
    @InjectModel(deliveryCollection.name) private readonly records: Model<DeliveryRecord>,
    private readonly tasks: Tasks,
  ) {}

  async owe(webhookId: string, payload: Payload, _id = newId()): Promise<DeliveryRecord> {
    const now = new Date();
    const delivery = await this.records.create({
      _id,
      webhookId,
      payload,
      state: 'pending',
      attempts: [],
      turn: 0,
      failures: 0,
      nextAttemptAt: now,
      createdAt: now,
    });
    await this.tasks.schedule(deliverWebhook, { deliveryId: _id, turn: 0 });
    return delivery.toObject();
  }

  async replay(webhookId: string, _id: string): Promise<DeliveryRecord> {
    const afresh = { state: 'pending', failures: 0, nextAttemptAt: new Date(), $inc: { turn: 1 } };
    const delivery = found(
      await this.records.findOneAndUpdate({ _id, webhookId }, afresh, { returnDocument: 'after' }).lean(),
      'WEBHOOK_DELIVERY_NOT_FOUND',
    );
    await this.tasks.schedule(deliverWebhook, { deliveryId: _id, turn: delivery.turn });
    return delivery;
  }

  /** Gives how many there are. */
  async replayFailed(webhookId: string): Promise<number> {
    await this.tasks.schedule(replayWebhooks, { webhookId, after: '' });
    return this.records.countDocuments({ webhookId, state: 'failed' });
  }

  /** In the order of their ids, so that one which fails again is not met again. */
  @Performs(replayWebhooks)
  replayBatch({ payload: { webhookId, after }, finish }: Task<typeof replayWebhooks>): Promise<void> {
    return finish(async () => {
      const batch = await this.records
        .find({ webhookId, state: 'failed', _id: { $gt: after } }, '_id')
        .sort({ _id: 1 })
        .limit(REPLAY_BATCH)
        .lean();
      for (const { _id } of batch) await this.replay(webhookId, _id);
      const last = batch[REPLAY_BATCH - 1];
      if (last) await this.tasks.schedule(replayWebhooks, { webhookId, after: last._id });
    });
  }
}
