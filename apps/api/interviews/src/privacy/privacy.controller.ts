import { calls, events, type ErasureOrder, type InputOf, type ReplyOf } from '@muster/contracts';
import { Erases, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { interviewCollection, type InterviewRecord } from '../calendar/interview';
import { offerCollection, type OfferRecord } from '../offers/offer';
import { VideoLinks } from '../video/video-links';

const { meetingsHeld } = calls.interviews;

const JUST_NOW_MS = 60_000;

@Controller()
export class PrivacyController {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    private readonly videoLinks: VideoLinks,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Answers(meetingsHeld)
  async meetings({ applicantId }: InputOf<typeof meetingsHeld>): Promise<ReplyOf<typeof meetingsHeld>> {
    const interviews = await this.interviews.find({ applicantId }).sort('startsAt').lean();
    const offers = await this.offers.find({ applicantId }).sort('createdAt').lean();
    const isBooked = ({ _id }: OfferRecord): boolean => interviews.some(({ offerId }) => offerId === _id);
    return {
      interviews: interviews.map((one) => ({
        ...one,
        at: one.startsAt.toISOString(),
        message: one.cancellation?.message,
      })),
      offers: offers
        .filter((offer) => offer.candidateNote || !isBooked(offer))
        .map((one) => ({ ...one, at: one.createdAt.toISOString(), message: one.candidateNote })),
    };
  }

  /** Zoom's meetings and the interviewers' calendars have the candidate's name. */
  @Erases()
  async withdrawInterviews({ applicantIds }: ErasureOrder): Promise<void> {
    for (const _id of await this.interviews.distinct('_id', { applicantId: { $in: applicantIds } }))
      await this.transactions.run(async () => {
        const interview = await this.interviews.findOneAndDelete({ _id }).lean();
        if (!interview) return;
        const { jobId, zoomMeeting, revisions, endsAt, version } = interview;
        if (zoomMeeting) await this.videoLinks.discard(zoomMeeting);
        const told = revisions.at(-1);
        if (!told || endsAt <= new Date()) return;
        // The mail of a cancellation that was made just now may not have left.
        if (told.isCancelled && Date.now() - Date.parse(told.at) > JUST_NOW_MS) return;
        const { startTime, endTime } = told;
        const userIds = told.interviewers.map(({ userId }) => userId);
        await this.outbox.add(
          events.interviewErased,
          { interviewId: _id, jobId, sequence: revisions.length, startTime, endTime, userIds },
          version,
        );
      });
  }
}
