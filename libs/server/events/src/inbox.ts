import type { EventEnvelope } from '@muster/contracts';
import { ApplicantErasure, Erasure, Transactions } from '@muster/server/database';
import { log, traced, withContext } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { deliveryId, receiptCollection, type ReceiptRecord } from './collections';
import type { Subscriber } from './on';

/** Gives each event its effect once, however often it is delivered. */
@Injectable()
export class Inbox {
  constructor(
    @InjectModel(receiptCollection.name) private readonly receipts: Model<ReceiptRecord>,
    private readonly transactions: Transactions,
    private readonly erasure: Erasure,
    private readonly erased: ApplicantErasure,
  ) {}

  async deliver(subscriber: Subscriber, event: EventEnvelope): Promise<void> {
    const { declaration, name, concerns, keepsTotals } = subscriber.mark;
    if (event.schemaVersion > declaration.schemaVersion) {
      throw new Error(`${event.type} has schema version ${event.schemaVersion}, which needs a newer release`);
    }
    const data = declaration.data.parse(event.data);
    if (concerns && !concerns(data)) return;
    const { requestId, companyId, actorId, origin, traceparent, isOverdue } = event;
    if (companyId && (await this.erasure.hasBegun(companyId))) return;
    if (!keepsTotals && (await this.erased.concerns(data))) return;
    const context = { requestId, companyId, actorId, origin, traceparent, isOverdue, depth: event.depth + 1 };
    await withContext(context, async () => {
      await traced(`${event.type} ${name}`, 'CONSUMER', () =>
        this.transactions.run(async () => {
          const receipt = await this.receipts.updateOne(
            { _id: deliveryId(name, event.id) },
            { $setOnInsert: { at: new Date() } },
            { upsert: true },
          );
          if (receipt.upsertedCount) await subscriber.call({ ...event, data });
        }),
      );
      log.info({ consumer: name, eventId: event.id }, 'Consumed');
    });
  }
}
