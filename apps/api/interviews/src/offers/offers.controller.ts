import { randomBytes } from 'node:crypto';
import {
  api,
  calls,
  events,
  LIMITS,
  type ApplicantRow,
  type EventOf,
  type InputOf,
  type ReplyOf,
  type RequestOf,
  type SlotOffer,
} from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { digestOf, found, Refusal, seal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import { Diaries } from '../calendar/diaries';
import { interviewCollection, presentInterview, type InterviewRecord } from '../calendar/interview';
import { cutSlots, upcomingWindows } from '../slots/slots';
import { MINUTE_MS } from '../slots/zoned-time';
import { BOOKABLE, hasExpired, offerCollection, presentOffer, type OfferRecord } from './offer';

const { offerSlots, listOfApplicant } = api.interviews;
const { findOffer } = calls.interviews;

/** Time for the mail to be read, unless the recruiter chose the windows. */
const NOTICE_MS = 120 * MINUTE_MS;

const UNUSABLE_WINDOWS =
  'No available time slots found. The windows given are past, booked or shorter than the interview.';

const isOutOfTheRunning = ({ status }: ApplicantRow): boolean =>
  status.current === 'withdrawn' || (status.current === 'rejected' && !status.awaitingConfirmation);

@Controller()
export class OffersController {
  constructor(
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly availabilities: Availabilities,
    private readonly diaries: Diaries,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Handles(offerSlots)
  async offer({ body, caller }: RequestOf<typeof offerSlots>): Promise<ReplyOf<typeof offerSlots>> {
    const { applicantId, availableSlots, type } = body;
    const [applicant, company] = await Promise.all([
      this.applicant(applicantId),
      this.rpc.ask(calls.auth.currentCompany, {}),
    ]);
    const { personalInfo, position } = applicant;
    const { jobId } = position;
    if (body.jobId && body.jobId !== jobId)
      throw new Refusal('JOB_NOT_FOUND', { message: 'The applicant did not apply to that job' });
    if (isOutOfTheRunning(applicant)) throw new Refusal('APPLICANT_INACTIVE');
    if (!personalInfo.email) throw new Refusal('NO_EMAIL_ADDRESS');

    const now = Date.now();
    const { timeZone } = company;
    const availability = await this.availabilities.inZone(timeZone);
    const duration = body.duration ?? availability.defaultMeetingDuration;
    const bufferMinutes = availability.bufferBetweenMeetings;
    const slots = cutSlots({
      windows: availableSlots ?? upcomingWindows(availability, now),
      notBefore: availableSlots ? now : now + NOTICE_MS,
      busy: await this.diaries.busyTimes(caller.userId, now),
      durationMinutes: duration,
      bufferMinutes,
      timeZone,
    });
    if (slots.length === 0)
      throw new Refusal('NO_SLOTS', availableSlots?.length ? { message: UNUSABLE_WINDOWS } : {});
    if (availableSlots && slots.length > LIMITS.slotsOffered) throw new Refusal('TOO_MANY_SLOTS');

    const [offerId, token] = [newId(), randomBytes(24).toString('hex')];
    const offer = await this.transactions.run(async () => {
      await this.transactions.takeTurn(`offers to ${applicantId}`);
      await this.withdrawOffers(applicantId, new Date());
      const created = await this.offers.create({
        _id: offerId,
        tokenDigest: digestOf(token),
        sealedToken: seal(token, offerId),
        status: 'open',
        applicantId,
        applicantName: `${personalInfo.firstName} ${personalInfo.lastName}`,
        jobId,
        jobTitle: position.title,
        companyName: company.name,
        language: applicant.language,
        interviewerId: caller.userId,
        slots: slots.slice(0, LIMITS.slotsOffered),
        duration,
        bufferMinutes,
        type,
        timeZone,
        createdAt: new Date(),
        version: 1,
      });
      await this.outbox.add(events.slotsOffered, { offerId, applicantId, jobId }, created.version);
      return created.toObject();
    });
    return {
      message:
        'Interview invitation sent successfully! The applicant will receive an email to choose their preferred time.',
      data: await this.present(offer),
    };
  }

  @Handles(listOfApplicant)
  async listOfApplicant({
    params: { applicantId },
    caller,
  }: RequestOf<typeof listOfApplicant>): Promise<ReplyOf<typeof listOfApplicant>> {
    const [interviews, offer] = await Promise.all([
      this.interviews.find({ applicantId }).sort({ startsAt: 1 }).lean(),
      this.offers.findOne({ applicantId, status: { $in: BOOKABLE } }).lean(),
      this.applicant(applicantId),
    ]);
    // The offer holds the candidate's link, which books on their behalf.
    const mayOffer = offerSlots.access.roles.some((role) => role === caller.role);
    const current = mayOffer && offer && !hasExpired(offer, Date.now()) ? await this.present(offer) : null;
    return { data: { interviews: interviews.map(presentInterview), offer: current } };
  }

  @Answers(findOffer)
  async find({ offerId }: InputOf<typeof findOffer>): Promise<ReplyOf<typeof findOffer>> {
    const offer = await this.offers.findById(offerId).lean();
    return offer && this.present(offer);
  }

  @On(events.applicantRejected, 'withdraw-offers-on-rejection')
  async followRejection({ data, occurredAt }: EventOf<typeof events.applicantRejected>): Promise<void> {
    await this.withdrawOffers(data.applicantId, new Date(occurredAt));
  }

  @On(events.applicantDeleted, 'suspend-offers-on-deletion')
  followDeletion({ data }: EventOf<typeof events.applicantDeleted>): Promise<void> {
    return this.followPresence(data.applicantId);
  }

  @On(events.applicantRestored, 'resume-offers-on-restoration')
  followRestoration({ data }: EventOf<typeof events.applicantRestored>): Promise<void> {
    return this.followPresence(data.applicantId);
  }

  @On(events.applicantMoved, 'withdraw-offers-on-withdrawal')
  async followWithdrawal({ data, occurredAt }: EventOf<typeof events.applicantMoved>): Promise<void> {
    if (data.to === 'withdrawn') await this.withdrawOffers(data.applicantId, new Date(occurredAt));
  }

  /** By how things stand now, since the two events may arrive in either order. */
  private async followPresence(applicantId: string): Promise<void> {
    const suspended = !(await this.rpc.ask(calls.applicants.findApplicant, { applicantId }));
    await this.offers.updateMany({ applicantId }, { suspended });
  }

  /** Only those made by then: a late event must not undo an offer that a recruiter has made since. */
  private async withdrawOffers(applicantId: string, madeBy: Date): Promise<void> {
    await this.offers.updateMany(
      { applicantId, status: { $in: BOOKABLE }, createdAt: { $lte: madeBy } },
      { status: 'withdrawn', $inc: { version: 1 } },
    );
  }

  private async applicant(applicantId: string): Promise<ApplicantRow> {
    return found(await this.rpc.ask(calls.applicants.findApplicant, { applicantId }), 'APPLICANT_NOT_FOUND');
  }

  private async present(offer: OfferRecord): Promise<SlotOffer> {
    const now = Date.now();
    return presentOffer(offer, await this.diaries.busyTimes(offer.interviewerId, now), now);
  }
}
