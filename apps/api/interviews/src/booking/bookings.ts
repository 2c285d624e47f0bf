import { events, type Interview, type Signature } from '@muster/contracts';
import { newId } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { DAY_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  eventDataOf,
  interviewCollection,
  type InterviewDocument,
  type InterviewRecord,
} from '../calendar/interview';
import { Revisions } from '../calendar/revisions';
import { Concerns } from '../concerns/concerns';
import { offerCollection, type OfferDocument, type OfferRecord } from '../offers/offer';
import type { Span } from '../slots/spans';
import { VideoLinks } from '../video/video-links';
import { Timers } from './timers';

interface Placing {
  slot: Span;
  interviewers: Signature[];
  candidateTimeZone?: string;
}

type Details = Partial<
  Pick<InterviewRecord, 'duration' | 'type' | 'location' | 'notes' | 'pastedLink' | 'useZoom'>
>;

const timesOf = ({ start, end }: Span): Pick<InterviewRecord, 'startsAt' | 'endsAt'> => ({
  startsAt: new Date(start),
  endsAt: new Date(end),
});

const linkExpiryFor = ({ end }: Span): Date => new Date(end + DAY_MS);

/** Every change to an interview, whoever makes it. Call these in a transaction that has claimed the diaries. */
@Injectable()
export class Bookings {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    private readonly videoLinks: VideoLinks,
    private readonly revisions: Revisions,
    private readonly timers: Timers,
    private readonly concerns: Concerns,
    private readonly outbox: Outbox,
  ) {}

  async book(
    offer: OfferDocument,
    { slot, interviewers, candidateTimeZone }: Placing,
  ): Promise<InterviewDocument> {
    const { applicantId } = offer;
    const interview = new this.interviews({
      ...offer.toObject(),
      ...timesOf(slot),
      _id: newId(),
      offerId: offer._id,
      status: 'scheduled',
      interviewers,
      candidateTimeZone: candidateTimeZone ?? (await this.lastZoneOf(applicantId)),
      timing: 1,
      revisions: [],
      createdAt: new Date(),
      version: 0,
    });
    await offer
      .set({
        status: 'booked',
        candidateTimeZone: interview.candidateTimeZone,
        expiresAt: linkExpiryFor(slot),
        version: offer.version + 1,
      })
      .save();
    await this.concerns.settle({ applicantId, kind: 'other-times' });
    await this.save(interview);
    await this.timers.set(interview);
    await this.outbox.add(events.interviewBooked, eventDataOf(interview), interview.version);
    return interview;
  }

  async change(interview: InterviewDocument, { slot, ...changes }: Placing & Details): Promise<void> {
    const { _id: interviewId, offerId, timing } = interview;
    const { startsAt, endsAt } = timesOf(slot);
    const moves = startsAt.getTime() !== interview.startsAt.getTime();
    const isRetimed = moves || endsAt.getTime() !== interview.endsAt.getTime();
    interview.set({ ...changes, startsAt, endsAt, timing: timing + Number(isRetimed) });
    await this.save(interview);

    const { duration, type, candidateTimeZone } = interview;
    await this.offers.updateOne(
      { _id: offerId },
      { duration, type, candidateTimeZone, expiresAt: linkExpiryFor(slot) },
    );
    if (isRetimed) {
      await this.timers.set(interview);
      await this.concerns.settle({ interviewId, kind: 'calendar-unchecked' });
      await this.concerns.followMove(interviewId, startsAt);
    }
    const event = moves ? events.interviewMoved : events.interviewEdited;
    await this.outbox.add(event, eventDataOf(interview), interview.version);
  }

  async cancel(interview: InterviewDocument, cancellation: Interview['cancellation']): Promise<void> {
    await this.save(interview.set({ status: 'cancelled', cancellation }));
    await this.offers.updateOne({ _id: interview.offerId }, { status: 'cancelled', $inc: { version: 1 } });
    await this.concerns.settle({ interviewId: interview._id });
    await this.outbox.add(events.interviewConcluded, eventDataOf(interview), interview.version);
  }

  async mark(interview: InterviewDocument, status: 'held' | 'missed' | 'scheduled'): Promise<void> {
    if (interview.status === status) return;
    await interview.set({ status, version: interview.version + 1 }).save();
    await this.concerns.settle({ interviewId: interview._id });
    await this.outbox.add(events.interviewConcluded, eventDataOf(interview), interview.version);
  }

  private async save(interview: InterviewDocument): Promise<void> {
    await this.videoLinks.follow(interview.set({ version: interview.version + 1 }));
    await this.revisions.announce(interview);
  }

  /** A recruiter who schedules a second round, or answers a request for other times, need not know where the candidate lives. */
  private async lastZoneOf(applicantId: string): Promise<string | undefined> {
    const last = await this.offers
      .findOne({ applicantId, candidateTimeZone: { $exists: true } })
      .sort({ createdAt: -1 })
      .lean();
    return last?.candidateTimeZone;
  }
}
