import { calls, events, SERVICES, type EventOf, type InputOf, type ReplyOf } from '@muster/contracts';
import { On, Outbox } from '@muster/server/events';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { erasureCollection, type ErasureRecord } from './erasure';
import { Requests } from './requests';

const { peopleBeingErased } = calls.applicants;

/** Follows an erasure through the services. */
@Controller()
export class ConfirmationsController {
  constructor(
    @InjectModel(erasureCollection.name) private readonly erasures: Model<ErasureRecord>,
    private readonly requests: Requests,
    private readonly outbox: Outbox,
  ) {}

  @Answers(peopleBeingErased)
  async people({ erasureId }: InputOf<typeof peopleBeingErased>): Promise<ReplyOf<typeof peopleBeingErased>> {
    return (await this.erasures.findById(erasureId).lean())?.people ?? [];
  }

  @On(events.erasureConfirmed, 'complete-erasure')
  async confirm({
    data: { erasureId: _id, service },
  }: EventOf<typeof events.erasureConfirmed>): Promise<void> {
    const erasure = await this.erasures
      .findOneAndUpdate(
        { _id, completedAt: null },
        { $addToSet: { confirmedBy: service } },
        { returnDocument: 'after' },
      )
      .lean();
    if (!erasure) return;
    const isComplete = SERVICES.every((name) => erasure.confirmedBy.includes(name));
    if (erasure.reason === 'import-undone') {
      if (isComplete) await this.erasures.deleteOne({ _id });
      return;
    }
    if (isComplete) {
      await this.erasures.updateOne({ _id }, { completedAt: new Date(), $unset: { people: true } });
      await this.requests.completeErasure(_id);
    }
    await this.outbox.add(events.privacyChanged, {}, 0);
  }
}
