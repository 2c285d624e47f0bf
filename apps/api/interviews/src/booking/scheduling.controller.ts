import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import { Staff } from '../availability/staff';
import { Diaries } from '../calendar/diaries';
import {
  interviewCollection,
  presentInterview,
  spanOf,
  type InterviewDocument,
  type InterviewRecord,
} from '../calendar/interview';
import { Concerns } from '../concerns/concerns';
import { Arrangements } from '../offers/arrangements';
import { offerCollection, type OfferRecord } from '../offers/offer';
import { Offers } from '../offers/offers';
import { covers, spanFrom } from '../slots/spans';
import { weigh } from '../slots/team';
import { instantOf } from '../slots/zoned-time';
import { VideoLinks } from '../video/video-links';
import { Bookings } from './bookings';
import { refuseConflicts } from './objections';

const { schedule, change, cancel, remove, recordOutcome } = api.interviews;

/** What a member does with an interview. */
@Controller()
export class SchedulingController {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    @InjectModel(offerCollection.name) private readonly offerRecords: Model<OfferRecord>,
    private readonly arrangements: Arrangements,
    private readonly availabilities: Availabilities,
    private readonly staff: Staff,
    private readonly diaries: Diaries,
    private readonly offers: Offers,
    private readonly bookings: Bookings,
    private readonly videoLinks: VideoLinks,
    private readonly concerns: Concerns,
    private readonly transactions: Transactions,
  ) {}

  @Handles(schedule)
  async schedule({ body, caller }: RequestOf<typeof schedule>): Promise<ReplyOf<typeof schedule>> {
    const { arrangement, availability } = await this.arrangements.plan(body, caller.userId);
    const slot = spanFrom(instantOf(body.dateTime, availability.timeZone), arrangement.duration);
    const outline = await this.diaries.outline({ ...arrangement, period: slot }, availability, {
      fresh: true,
    });

    const interview = await this.transactions.run(async () => {
      const { interviewers, conflicts } = weigh(await this.diaries.claim(outline), slot, Date.now());
      if (!body.overrideConflicts) refuseConflicts(conflicts);
      // The same request again, with its override, is a double click.
      const twin = await this.interviews.findOne({
        applicantId: arrangement.applicantId,
        status: 'scheduled',
        startsAt: new Date(slot.start),
        endsAt: new Date(slot.end),
        'interviewers.userId': { $in: arrangement.interviewers.map(({ userId }) => userId) },
      });
      if (twin) return twin;
      const link = await this.offers.create({
        ...arrangement,
        period: slot,
        slots: [],
        expiresAt: new Date(slot.end),
      });
      return this.bookings.book(link, { slot, interviewers });
    });
    return { message: 'Interview scheduled successfully!', data: presentInterview(interview.toObject()) };
  }

  @Handles(change)
  async change({ params, body }: RequestOf<typeof change>): Promise<ReplyOf<typeof change>> {
    const { dateTime, interviewerIds, videoLink, overrideConflicts, ...details } = body;
    const [before, availability] = await Promise.all([
      this.own(params.interviewId),
      this.availabilities.current(),
    ]);
    const { _id: interviewId, applicantId, candidateId, jobId, offerId } = before;
    const old = spanOf(before);
    const slot = spanFrom(
      dateTime ? instantOf(dateTime, availability.timeZone) : old.start,
      details.duration ?? before.duration,
    );
    const interviewers = interviewerIds ? await this.staff.named(interviewerIds, jobId) : before.interviewers;
    const added = interviewers.filter(
      ({ userId }) => !before.interviewers.some((one) => one.userId === userId),
    );
    const isRestaffed = added.length > 0 || interviewers.length !== before.interviewers.length;
    // What was accepted for a time that stays is not asked again.
    const staysWithin = covers(old, slot);
    const outline = await this.diaries.outline(
      {
        interviewers: staysWithin ? added : interviewers,
        staffing: 'panel',
        period: slot,
        applicantId,
        candidateId,
        except: interviewId,
      },
      availability,
      { fresh: true },
    );

    const interview = await this.transactions.run(async () => {
      const { conflicts } = weigh(await this.diaries.claim(outline), slot, Date.now());
      const current = await this.own(interviewId);
      if (current.status !== 'scheduled') throw new Refusal('INTERVIEW_OVER');
      if (
        current.timing !== before.timing ||
        JSON.stringify(current.interviewers) !== JSON.stringify(before.interviewers)
      )
        throw new Refusal('INTERVIEW_CHANGED');
      if (!overrideConflicts)
        refuseConflicts(conflicts.filter(({ interviewer }) => interviewer ?? !staysWithin));

      if (details.useZoom && !(await this.videoLinks.isZoomOn())) throw new Refusal('ZOOM_NOT_CONNECTED');
      const pastedLink = details.useZoom ? '' : (videoLink ?? current.pastedLink);
      await this.bookings.change(current, { ...details, pastedLink, slot, interviewers });
      // The candidate's own moves follow the team's latest word.
      if (slot.start !== old.start)
        await this.offerRecords.updateOne({ _id: offerId }, { $unset: { windows: 1 } });
      if (isRestaffed) {
        await this.offerRecords.updateOne({ _id: offerId }, { interviewers, staffing: 'panel' });
        await this.concerns.settle({ interviewId, kind: 'interviewer-left' });
      }
      return current;
    });
    return { message: 'Interview updated successfully!', data: presentInterview(interview.toObject()) };
  }

  @Handles(cancel)
  cancel({ params, body }: RequestOf<typeof cancel>): Promise<ReplyOf<typeof cancel>> {
    return this.callOff(params.interviewId, body.message);
  }

  @Handles(remove)
  remove({ params }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    return this.callOff(params.interviewId);
  }

  @Handles(recordOutcome)
  recordOutcome({
    params,
    body,
    caller,
  }: RequestOf<typeof recordOutcome>): Promise<ReplyOf<typeof recordOutcome>> {
    return this.transactions.run(async () => {
      const interview = await this.own(params.interviewId);
      const attends = interview.interviewers.some(({ userId }) => userId === caller.userId);
      if (caller.role === 'interviewer' && !attends) throw new Refusal('FORBIDDEN');
      if (interview.status === 'cancelled') throw new Refusal('INTERVIEW_OVER');
      if (body.status !== 'scheduled' && interview.startsAt > new Date())
        throw new Refusal('INTERVIEW_NOT_BEGUN');
      await this.bookings.mark(interview, body.status);
      return { data: presentInterview(interview.toObject()) };
    });
  }

  private callOff(interviewId: string, message = ''): Promise<ReplyOf<typeof cancel>> {
    return this.transactions.run(async () => {
      const interview = await this.own(interviewId);
      if (interview.status === 'held' || interview.status === 'missed') throw new Refusal('INTERVIEW_OVER');
      if (interview.status === 'scheduled')
        await this.bookings.cancel(interview, { byCandidate: false, message });
      return { message: 'Interview deleted successfully!', data: presentInterview(interview.toObject()) };
    });
  }

  private async own(interviewId: string): Promise<InterviewDocument> {
    return found(await this.interviews.findById(interviewId), 'INTERVIEW_NOT_FOUND');
  }
}
