import { Performs, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { notificationCollection, type NotificationRecord } from '../bell/news';
import { Batches, smsBatch } from '../digests/batches';
import { Phones } from './phones';
import { textOf } from './text';

/** About half an hour's worth. */
const ATTEMPTS = 15;

@Injectable()
export class NewsTexts {
  constructor(
    @InjectModel(notificationCollection.name) private readonly notifications: Model<NotificationRecord>,
    private readonly batches: Batches,
    private readonly phones: Phones,
  ) {}

  @Performs(smsBatch)
  async send({ payload, attempt }: Task<typeof smsBatch>): Promise<void> {
    const batch = await this.batches.open(payload);
    if (!batch) return;
    // Taken out of the batch first: after a crash, a text is better lost than sent and paid for twice.
    const { userId, batchId } = payload;
    const leaving = `${batchId}:left`;
    const { modifiedCount } = await this.notifications.updateMany({ userId, sms: batchId }, { sms: leaving });
    if (!modifiedCount) return;

    const outcome = await this.phones.send(batch.member, textOf(batch));
    if (outcome.mayRetry && attempt < ATTEMPTS) {
      await this.notifications.updateMany({ userId, sms: leaving }, { sms: batchId });
      throw new Error(`Twilio cannot take a text now (${outcome.errorCode ?? 'no connection'})`);
    }
    await this.phones.record(batch.member, outcome);
  }
}
