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

/** Events are stored with the change that they announce, then passed on to JetStream until it has them. */
@Injectable()
export class Outbox implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly relay = new Loop('Publishing events', 1000, () => this.publishWaiting());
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
    this.transactions.afterCommit(this.wakeRelay);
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
    await this.outbox.create({ _id: event.id, event });
  }

  onApplicationBootstrap(): void {
    this.relay.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.relay.stop();
  }

  private readonly wakeRelay = (): void => this.relay.wake();

  // Replicas may both publish an event. JetStream drops the second by its id, and so would each consumer.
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
    const stream = jetstream(this.nats.connection);
    await Promise.all(
      waiting.map(({ event }) =>
        stream.publish(eventSubject(event.type), JSON.stringify(event), { msgID: event.id }),
      ),
    );
    this.streamExists = true;

    await this.outbox.updateMany(
      { _id: { $in: waiting.map(({ _id }) => _id) } },
      { publishedAt: new Date() },
    );
    if (waiting.length === BATCH_SIZE) this.relay.wake();
  }
}
