import { eventSubject, type EventDeclaration, type EventEnvelope } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { lastingContext, Loop, Nats } from '@muster/server/runtime';
import { jetstream } from '@nats-io/jetstream';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { z } from 'zod';
import { OUTBOX_INDEX, outboxCollection, UNPUBLISHED, type OutboxRecord } from './collections';
import { ensureStream } from './stream';

const BATCH_SIZE = 200;
const LONGEST_REST_MS = 250;

/** Events are stored with the change that they announce, then passed on to JetStream until it has them. */
@Injectable()
export class Outbox implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly relay = new Loop('Publishing events', 1000, () => this.publishWaiting());
  private readonly marker = new Loop(
    'Noting published events',
    1000,
    () => this.mark(this.unmarked.splice(0)),
    LONGEST_REST_MS,
  );
  private readonly unmarked: string[] = [];
  private streamExists = false;

  constructor(
    @InjectModel(outboxCollection.name) private readonly outbox: Model<OutboxRecord>,
    private readonly transactions: Transactions,
    private readonly nats: Nats,
  ) {}

  async add<E extends EventDeclaration>(
    declaration: E,
    data: z.input<E['data']>,
    recordVersion: number,
  ): Promise<void> {
    const { workflowChain, skipsWorkflows, ...context } = lastingContext();
    const event: EventEnvelope = {
      ...context,
      id: newId(),
      type: declaration.type,
      schemaVersion: declaration.schemaVersion,
      recordVersion,
      occurredAt: new Date().toISOString(),
      data: declaration.data.parse(data),
    };
    await this.transactions.gather(this.store, event);
  }

  onApplicationBootstrap(): void {
    this.relay.start();
    this.marker.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.relay.stop(), this.marker.stop()]);
  }

  /** The process that stored them passes them on at once. The relay finds those with which that failed. */
  private readonly store = async (events: EventEnvelope[]): Promise<void> => {
    await this.outbox.insertMany(
      events.map((event) => ({ _id: event.id, event })),
      { lean: true },
    );
    this.transactions.afterCommit(() => {
      if (!this.nats.isConnected) return;
      this.publish(events).then(
        () => {
          this.unmarked.push(...events.map(({ id }) => id));
          this.marker.wake();
        },
        () => this.relay.wake(),
      );
    });
  };

  // An event may be published twice. JetStream drops the second by its id, and so would each consumer.
  private async publish(events: EventEnvelope[]): Promise<void> {
    const stream = jetstream(this.nats.connection);
    await Promise.all(
      events.map((event) =>
        stream.publish(eventSubject(event.type), JSON.stringify(event), { msgID: event.id }),
      ),
    );
  }

  private async mark(ids: string[]): Promise<void> {
    if (ids.length > 0) await this.outbox.updateMany({ _id: { $in: ids } }, { publishedAt: new Date() });
  }

  private async publishWaiting(): Promise<void> {
    const waiting = await this.outbox
      .find(UNPUBLISHED)
      .hint(OUTBOX_INDEX)
      .sort({ _id: 1 })
      .limit(BATCH_SIZE)
      .lean();
    if (waiting.length === 0) return;

    if (!this.streamExists) await ensureStream(this.nats.connection);
    this.streamExists = false;
    await this.publish(waiting.map(({ event }) => event));
    this.streamExists = true;

    await this.mark(waiting.map(({ _id }) => _id));
    if (waiting.length === BATCH_SIZE) this.relay.wake();
  }
}
