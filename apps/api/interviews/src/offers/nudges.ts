import { events } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { DAY_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { idsOf } from '../calendar/meeting';
import { offerCollection, type OfferRecord } from './offer';

const nudge = {
  queue: 'nudge-offer',
  payload: z.object({ offerId: z.string() }),
  concurrency: 2,
} satisfies TaskKind;

const PATIENCE_MS = 2 * DAY_MS;

/** One reminder for an unanswered offer: after two days, or halfway to its last slot if that is sooner. */
@Injectable()
export class Nudges {
  constructor(
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  plan({ _id: offerId, slots }: OfferRecord): Promise<void> {
    const now = Date.now();
    const halfway = ((slots.at(-1)?.start ?? now) - now) / 2;
    return this.tasks.schedule(nudge, { offerId }, new Date(now + Math.min(PATIENCE_MS, halfway)));
  }

  @Performs(nudge)
  send({ payload: { offerId }, finish }: Task<typeof nudge>): Promise<void> {
    return finish(async () => {
      const offer = await this.offers.findOne({ _id: offerId, status: 'open', suspended: { $ne: true } });
      if (!offer?.slots.some(({ start }) => start > Date.now())) return;
      await offer.set({ nudgedAt: new Date(), version: offer.version + 1 }).save();
      await this.outbox.add(events.offerUnanswered, { ...idsOf(offer), offerId }, offer.version);
    });
  }
}
