import type { EventEnvelope, ParkedEvent } from '@muster/contracts';
import { log, MarkedMethods, withoutAddresses } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { deliveryId, parkedCollection, type ParkedRecord } from './collections';
import { Inbox } from './inbox';
import { subscriptions, type Subscriber } from './on';

const PAGE_SIZE = 200;
const MAX_REASON_LENGTH = 300;

const reasonOf = (error: unknown): string =>
  withoutAddresses(error instanceof Error ? error.message : String(error))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_REASON_LENGTH);

/** Keeps the events that a consumer cannot handle, so that they hold up no others and are not lost. */
@Injectable()
export class Parking {
  constructor(
    @InjectModel(parkedCollection.name) private readonly parked: Model<ParkedRecord>,
    private readonly inbox: Inbox,
    private readonly methods: MarkedMethods,
  ) {}

  async park({ mark }: Subscriber, event: EventEnvelope, error: unknown): Promise<void> {
    await this.parked.updateOne(
      { _id: deliveryId(mark.name, event.id) },
      { consumer: mark.name, event, parkedAt: new Date(), reason: reasonOf(error) },
      { upsert: true },
    );
  }

  async list(after: string): Promise<{ events: ParkedEvent[]; next: string | null }> {
    const records = await this.parked
      .find({ _id: { $gt: after } })
      .sort('_id')
      .limit(PAGE_SIZE)
      .lean();
    const events = records.map(({ consumer, event, parkedAt, reason = '' }) => ({
      eventId: event.id,
      consumer,
      type: event.type,
      companyId: event.companyId,
      requestId: event.requestId,
      parkedAt: parkedAt.toISOString(),
      reason,
    }));
    return { events, next: records[PAGE_SIZE - 1]?._id ?? null };
  }

  async replayAll(subscriber: Subscriber): Promise<void> {
    for (const record of await this.parked.find({ consumer: subscriber.mark.name }).lean())
      await this.attempt(subscriber, record);
  }

  /** Gives the reason why it is still parked, if it is. */
  async replay(consumer: string, eventId: string): Promise<string | null> {
    const record = await this.parked.findById(deliveryId(consumer, eventId)).lean();
    if (!record) return null;
    const subscribers: Subscriber[] = this.methods.find(subscriptions);
    const subscriber = subscribers.find(({ mark }) => mark.name === consumer);
    return subscriber ? this.attempt(subscriber, record) : 'This release has no such consumer';
  }

  private async attempt(
    subscriber: Subscriber,
    { _id, consumer, event }: ParkedRecord,
  ): Promise<string | null> {
    try {
      await this.inbox.deliver(subscriber, [event]);
      await this.parked.deleteOne({ _id });
      return null;
    } catch (error) {
      log.error({ err: error, consumer, eventId: event.id }, 'A parked event still fails');
      const reason = reasonOf(error);
      await this.parked.updateOne({ _id }, { reason });
      return reason;
    }
  }
}
