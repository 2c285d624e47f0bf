import { Nats, PROCESS_NAME } from '@muster/server/runtime';
import { jetstreamManager } from '@nats-io/jetstream';
import { Inject, Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  outboxCollection,
  parkedCollection,
  receiptCollection,
  UNPUBLISHED,
  type OutboxRecord,
  type ParkedRecord,
  type ReceiptRecord,
} from './collections';
import { durableNameOf, STREAM } from './stream';

/** For counting afresh what this service's own events add up to: an event still on its way would count a second time. */
@Injectable()
export class Backlog {
  constructor(
    @Inject(PROCESS_NAME) private readonly service: string,
    @InjectModel(outboxCollection.name) private readonly outbox: Model<OutboxRecord>,
    @InjectModel(parkedCollection.name) private readonly parked: Model<ParkedRecord>,
    @InjectModel(receiptCollection.name) private readonly receipts: Model<ReceiptRecord>,
    private readonly nats: Nats,
  ) {}

  /**
   * True if none of the job's events up to this transaction's snapshot will still reach these consumers; parked ones
   * are given a receipt to that end. The transaction must write the counter, to conflict with one that got in between.
   */
  async settle(consumers: string[], jobId: string): Promise<boolean> {
    const ofJob = { 'event.data.jobId': jobId };
    if (await this.outbox.exists({ ...UNPUBLISHED, ...ofJob })) return false;

    const manager = await jetstreamManager(this.nats.connection, { checkAPI: false });
    const states = await Promise.all(
      consumers.map((name) => manager.consumers.info(STREAM, durableNameOf(this.service, name))),
    );
    if (states.some(({ num_pending, num_ack_pending }) => num_pending + num_ack_pending > 0)) return false;

    for (const _id of await this.parked.distinct('_id', { ...ofJob, consumer: { $in: consumers } }))
      await this.receipts.updateOne({ _id }, { $setOnInsert: { at: new Date() } }, { upsert: true });
    return true;
  }
}
