import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import { interviewCollection, stillToCome, type InterviewRecord } from '../calendar/interview';
import { isBookable, offerCollection, type OfferRecord } from '../offers/offer';
import { Offers } from '../offers/offers';
import { Concerns, DOUBTS, WANTING_TIMES } from './concerns';
import { closureOf, doubtAbout } from './standing';

const OUT: (string | null)[] = ['rejected', 'withdrawn'];

/**
 * When an applicant, a job or an interviewer goes, open offers end and a recruiter is asked about booked
 * interviews. Events may come in any order, so each is only a cue to look at how things stand.
 */
@Injectable()
export class Departures {
  constructor(
    @InjectModel(offerCollection.name) private readonly offerRecords: Model<OfferRecord>,
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly offers: Offers,
    private readonly concerns: Concerns,
    private readonly availabilities: Availabilities,
    private readonly rpc: Rpc,
  ) {}

  @On(events.applicantRejected, 'follow-rejection')
  async followRejection({ data, occurredAt }: EventOf<typeof events.applicantRejected>): Promise<void> {
    await this.endOffers(data.applicantId, occurredAt);
    await this.followApplicant(data.applicantId, occurredAt);
  }

  @On(events.applicantMoved, 'follow-move', ({ from, to }) => to === 'withdrawn' || OUT.includes(from))
  async followMove({ data, occurredAt }: EventOf<typeof events.applicantMoved>): Promise<void> {
    if (data.to === 'withdrawn') await this.endOffers(data.applicantId, occurredAt);
    await this.followApplicant(data.applicantId, occurredAt);
  }

  @On(events.applicantDeleted, 'follow-deletion')
  followDeletion({ data, occurredAt }: EventOf<typeof events.applicantDeleted>): Promise<void> {
    return this.followApplicant(data.applicantId, occurredAt);
  }

  @On(events.applicantRestored, 'follow-restoration')
  followRestoration({ data, occurredAt }: EventOf<typeof events.applicantRestored>): Promise<void> {
    return this.followApplicant(data.applicantId, occurredAt);
  }

  /** A booking and a rejection can cross, and then the rejection saw no interview. */
  @On(events.interviewBooked, 'follow-crossed-booking')
  followBooking({ data, occurredAt }: EventOf<typeof events.interviewBooked>): Promise<void> {
    return this.followApplicant(data.applicantId, occurredAt);
  }

  @On(events.jobSaved, 'follow-job')
  async followJob({ data: { jobId } }: EventOf<typeof events.jobSaved>): Promise<void> {
    if (!(await this.offerRecords.exists({ jobId }))) return;
    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    const closedAt = closureOf(job);
    if (!closedAt) return this.concerns.settle({ jobId, kind: 'job-closed' });

    const earlier = { jobId, createdAt: { $lte: closedAt } };
    await this.offers.withdraw(earlier);
    await this.concerns.settle({ ...earlier, kind: { $in: WANTING_TIMES } });
    for (const interview of await this.interviews.find({ ...earlier, ...stillToCome() }).lean())
      await this.concerns.raise('job-closed', interview, { occasion: closedAt.toISOString() });
  }

  @On(events.teamChanged, 'follow-team')
  async followTeam(): Promise<void> {
    const memberIds = await this.rpc.ask(calls.auth.memberIds, {});
    await this.availabilities.forgetAllBut(memberIds);
    const withSomeoneGone = { interviewers: { $elemMatch: { userId: { $nin: memberIds } } } };
    const ask = (meeting: OfferRecord | InterviewRecord): Promise<void> => {
      const gone = meeting.interviewers.filter(({ userId }) => !memberIds.includes(userId));
      return this.concerns.raise('interviewer-left', meeting, {
        occasion: [meeting._id, ...gone.map(({ userId }) => userId)].join(),
        note: gone.map(({ name }) => name).join(', '),
      });
    };

    for (const interview of await this.interviews.find({ ...withSomeoneGone, ...stillToCome() }).lean())
      await ask(interview);
    for (const offer of await this.offerRecords.find({
      ...withSomeoneGone,
      expiresAt: { $gt: new Date() },
    })) {
      const remaining = offer.interviewers.filter(({ userId }) => memberIds.includes(userId));
      if (isBookable(offer) && (offer.staffing === 'panel' || remaining.length === 0))
        await ask(offer.toObject());
      await offer.set({ interviewers: remaining }).save();
      if (remaining.length === 0) await this.offers.withdraw({ _id: offer._id });
    }
  }

  /** Only those made by then: a late event must not undo an offer that a recruiter has made since. */
  private async endOffers(applicantId: string, at: string): Promise<void> {
    const earlier = { applicantId, createdAt: { $lte: new Date(at) } };
    await this.offers.withdraw(earlier);
    await this.concerns.settle({ ...earlier, kind: { $in: WANTING_TIMES } });
  }

  private async followApplicant(applicantId: string, at: string): Promise<void> {
    if (!(await this.offerRecords.exists({ applicantId }))) return;
    const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
    const doubt = doubtAbout(applicant);
    await this.offerRecords.updateMany({ applicantId }, { suspended: doubt === 'deleted' });
    await this.concerns.settle({ applicantId, kind: { $in: DOUBTS.filter((kind) => kind !== doubt) } });
    if (!doubt) return;
    for (const interview of await this.interviews.find({ applicantId, ...stillToCome() }).lean())
      await this.concerns.raise(doubt, interview, { occasion: applicant?.status.since ?? at });
  }
}
