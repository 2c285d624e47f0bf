import { gauge, Nats, PROCESS_NAME, secondsSince } from '@muster/server/runtime';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  OUTBOX_INDEX,
  outboxCollection,
  parkedCollection,
  UNPUBLISHED,
  type OutboxRecord,
  type ParkedRecord,
} from './collections';
import { consumersOf } from './stream';

/** Every replica of a service reports the same values. */
@Injectable()
export class EventMetrics implements OnModuleInit {
  constructor(
    @Inject(PROCESS_NAME) private readonly service: string,
    @InjectModel(outboxCollection.name) private readonly outbox: Model<OutboxRecord>,
    @InjectModel(parkedCollection.name) private readonly parked: Model<ParkedRecord>,
    private readonly nats: Nats,
  ) {}

  onModuleInit(): void {
    gauge(
      'muster_outbox_lag_seconds',
      'The age of the oldest event that is not yet published',
      [],
      async () => {
        const oldest = await this.outbox.findOne(UNPUBLISHED).hint(OUTBOX_INDEX).sort({ _id: 1 }).lean();
        return [[{}, secondsSince(oldest?.event.occurredAt)]];
      },
    );
    gauge('muster_parked_events', 'Events that keep failing', [], async () => [
      [{}, await this.parked.countDocuments()],
    ]);
    gauge(
      'muster_events_pending',
      'Published events that a consumer has yet to handle',
      ['consumer'],
      async () => {
        const prefix = `${this.service}_`;
        return (await consumersOf(this.nats.connection))
          .filter(({ name }) => name.startsWith(prefix))
          .map((one) => [{ consumer: one.name.slice(prefix.length) }, one.num_pending + one.num_ack_pending]);
      },
    );
  }
}
