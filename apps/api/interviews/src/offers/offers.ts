import {
  events,
  LIMITS,
  type Availability,
  type calls,
  type ProposedSlot,
  type ReplyOf,
  type Signature,
  type SlotOffer,
  type TimeWindow,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { found, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import { Diaries } from '../calendar/diaries';
import type { InterviewRecord } from '../calendar/interview';
import { idsOf } from '../calendar/meeting';
import { Concerns, WANTING_TIMES } from '../concerns/concerns';
import { spansOfWindows } from '../slots/hours';
import { cutSlots } from '../slots/slots';
import { unreadableIn } from '../slots/team';
import type { Plan } from './arrangements';
import { Choices, daysFrom, earliestStart, enquiryOf, presentSlots } from './choices';
import { Nudges } from './nudges';
import {
  BOOKABLE,
  linkOf,
  newLink,
  offerCollection,
  type Arrangement,
  type OfferDocument,
  type OfferRecord,
} from './offer';

const UNUSABLE_WINDOWS =
  'No available time slots found. The windows given are past, too soon, busy or shorter than the interview.';

export type Terms = Arrangement &
  Pick<OfferRecord, 'period' | 'windows' | 'slots' | 'expiresAt' | 'occasion'>;

export const presentOffer = (
  offer: OfferRecord,
): NonNullable<ReplyOf<typeof calls.interviews.findOffer>> => ({
  ...offer,
  schedulingLink: linkOf(offer),
  expiresAt: offer.expiresAt.toISOString(),
  nudgedAt: offer.nudgedAt?.toISOString(),
  createdAt: offer.createdAt.toISOString(),
});

@Injectable()
export class Offers {
  constructor(
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    private readonly availabilities: Availabilities,
    private readonly diaries: Diaries,
    private readonly concerns: Concerns,
    private readonly nudges: Nudges,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  async termsOf({ arrangement, availability, applicant }: Plan, windows?: TimeWindow[]): Promise<Terms> {
    if (!applicant.personalInfo.email) throw new Refusal('NO_EMAIL_ADDRESS');
    const now = Date.now();
    const spans = windows
      ? spansOfWindows(windows, availability.timeZone)
      : [daysFrom(now, availability.timeZone)];
    const period = { start: spans[0]?.start ?? now, end: spans.at(-1)?.end ?? now };
    const team = await this.diaries.teamOf(
      { ...arrangement, period, windows: windows && spans },
      availability,
    );
    const all = cutSlots(team, arrangement.duration, earliestStart(availability, now));
    if (windows && all.length > LIMITS.slotsOffered) throw new Refusal('TOO_MANY_SLOTS');
    const last = all.at(-1);
    if (!last) throw new Refusal('NO_SLOTS', windows?.length ? { message: UNUSABLE_WINDOWS } : {});
    const slots = all.slice(0, LIMITS.slotsOffered);
    return { ...arrangement, period, windows, slots, expiresAt: new Date(period.end) };
  }

  /** Call it in a transaction. */
  async send(terms: Terms, { isAutomatic }: { isAutomatic: boolean }): Promise<OfferRecord> {
    const offer = await this.create(terms, isAutomatic);
    await this.outbox.add(events.slotsOffered, { ...idsOf(offer), offerId: offer._id }, offer.version);
    await this.nudges.plan(offer);
    return offer.toObject();
  }

  /** An applicant has one open offer at most. Call it in a transaction. */
  async create(terms: Terms, isAutomatic = false): Promise<OfferDocument> {
    const { applicantId } = terms;
    await this.transactions.takeTurn(`diary of ${applicantId}`);
    await this.withdraw({ applicantId });
    await this.concerns.settle({
      applicantId,
      $or: [{ kind: { $in: WANTING_TIMES } }, { interviewId: { $exists: false } }],
    });
    return this.offers.create({
      ...terms,
      ...newLink(),
      status: 'open',
      isAutomatic,
      createdAt: new Date(),
      version: 1,
    });
  }

  /** Call it in a transaction. */
  async withdraw(filter: QueryFilter<OfferRecord>): Promise<void> {
    for (const offer of await this.offers.find({ ...filter, status: { $in: BOOKABLE } })) {
      await offer.set({ status: 'withdrawn', version: offer.version + 1 }).save();
      await this.concerns.settle({ applicantId: offer.applicantId, kind: 'other-times' });
      await this.outbox.add(events.offerWithdrawn, { ...idsOf(offer), offerId: offer._id }, offer.version);
    }
  }

  async linkOf(offerId: string): Promise<string> {
    return linkOf(found(await this.offers.findById(offerId).lean(), 'OFFER_NOT_FOUND'));
  }

  async openLinkOf(applicantId: string): Promise<string | null> {
    const offer = await this.findOpen(applicantId);
    return offer && linkOf(offer);
  }

  async openTo(applicantId: string): Promise<SlotOffer | null> {
    const offer = await this.findOpen(applicantId);
    return offer && this.present(offer, await this.availabilities.current());
  }

  async present(offer: OfferRecord, availability: Availability): Promise<SlotOffer> {
    return { ...presentOffer(offer), ...(await this.slotsOf(offer, null, availability)) };
  }

  /** The link's slots as they stand, once the times that have come free are stored behind them. */
  async slotsOf(
    offer: OfferRecord,
    booked: InterviewRecord | null,
    availability: Availability,
  ): Promise<{ slots: ProposedSlot[]; unreadableCalendars: Signature[] }> {
    const now = Date.now();
    const team = await this.diaries.teamOf(enquiryOf(offer, booked, now), availability);
    const choices = new Choices(offer, team, earliestStart(availability, now), booked);
    const additions = choices.additions();
    if (additions.length > 0) {
      // If another reader was quicker, theirs stand.
      await this.offers.updateOne(
        { _id: offer._id, slots: { $size: offer.slots.length } },
        { slots: [...offer.slots, ...additions] },
      );
    }
    const stored = additions.length > 0 ? await this.offers.findById(offer._id).lean() : offer;
    return {
      slots: presentSlots(stored ?? offer, (slot) => choices.isAvailable(slot)),
      unreadableCalendars: unreadableIn(team.diaries),
    };
  }

  private findOpen(applicantId: string): Promise<OfferRecord | null> {
    return this.offers
      .findOne({ applicantId, status: { $in: BOOKABLE }, expiresAt: { $gt: new Date() } })
      .lean();
  }
}
