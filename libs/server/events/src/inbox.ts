import type { EventEnvelope } from '@muster/contracts';
import { ApplicantErasure, Erasure, Transactions } from '@muster/server/database';
import { log, traced, withContext } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { deliveryId, receiptCollection, type ReceiptRecord } from './collections';
import type { Subscriber } from './on';

/** A transaction takes no further event after this long, since others may wait for what it has written. */
const TRANSACTION_MS = 400;

/** Gives each event its effect once, however often it is delivered. */
@Injectable()
export class Inbox {
  constructor(
    @InjectModel(receiptCollection.name) private readonly receipts: Model<ReceiptRecord>,
    private readonly transactions: Transactions,
    private readonly erasure: Erasure,
    private readonly erased: ApplicantErasure,
  ) {}

  /** In one transaction, as far as that stays short. Gives how many of the events it dealt with, at least one. */
  async deliver(subscriber: Subscriber, events: EventEnvelope[]): Promise<number> {
    const due = await this.stillDue(subscriber, events);
    if (due.length === 0) return events.length;
    const left = await this.transactions.run(() => this.handleInTime(subscriber, due));
    for (const { id: eventId, requestId, companyId } of due.filter((event) => !left.includes(event)))
      await withContext({ requestId, companyId }, async () =>
        log.info({ consumer: subscriber.mark.name, eventId }, 'Consumed'),
      );
    return left[0] ? events.findIndex(({ id }) => id === left[0]?.id) : events.length;
  }

  private async stillDue({ mark }: Subscriber, events: EventEnvelope[]): Promise<EventEnvelope[]> {
    const { declaration, concerns, keepsTotals } = mark;
    const concerning = events.flatMap((event) => {
      if (event.schemaVersion > declaration.schemaVersion)
        throw new Error(
          `${event.type} has schema version ${event.schemaVersion}, which needs a newer release`,
        );
      const data = declaration.data.parse(event.data);
      return (concerns?.(data) ?? true) ? { ...event, data } : [];
    });
    const companies = await this.erasure.begunAmong(concerning.flatMap(({ companyId }) => companyId ?? []));
    const isErased = await this.erased.among(keepsTotals ? [] : concerning.map(({ data }) => data));
    return concerning.filter(
      ({ companyId, data }) => !(companyId && companies.includes(companyId)) && !isErased(data),
    );
  }

  /** Gives those for which there was no time. */
  private async handleInTime(subscriber: Subscriber, events: EventEnvelope[]): Promise<EventEnvelope[]> {
    const deadline = performance.now() + TRANSACTION_MS;
    const receiptOf = ({ id }: EventEnvelope): string => deliveryId(subscriber.mark.name, id);
    const { upsertedIds } = await this.receipts.bulkWrite(
      events.map((event) => ({
        updateOne: {
          filter: { _id: receiptOf(event) },
          update: { $setOnInsert: { at: new Date() } },
          upsert: true,
        },
      })),
    );
    const waiting = events.filter((_, index) => index in upsertedIds);
    for (let event = waiting.shift(); event; event = waiting.shift()) {
      await this.handOver(subscriber, event);
      if (performance.now() > deadline) break;
    }
    if (waiting.length > 0) await this.receipts.deleteMany({ _id: { $in: waiting.map(receiptOf) } });
    return waiting;
  }

  private handOver({ mark, call }: Subscriber, event: EventEnvelope): Promise<void> {
    const { requestId, companyId, actorId, origin, traceparent, isOverdue } = event;
    const context = { requestId, companyId, actorId, origin, traceparent, isOverdue, depth: event.depth + 1 };
    return withContext(context, () =>
      traced(`${event.type} ${mark.name}`, 'CONSUMER', async () => void (await call(event))),
    );
  }
}
