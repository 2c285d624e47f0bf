import { api, calls, events, type CandidateOffer, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles, Rpc } from '@muster/server/rpc';
import { asCompany, digestOf, found, ifDown, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { HydratedDocument, Model } from 'mongoose';
import { Diaries } from '../calendar/diaries';
import { interviewCollection, presentInterview, type InterviewRecord } from '../calendar/interview';
import { hasExpired, isAvailable, offerCollection, presentSlots, type OfferRecord } from '../offers/offer';

const { getOffer, confirmSlot, requestOtherTimes } = api.interviews;

type OfferDocument = HydratedDocument<OfferRecord>;

/** What a candidate does through their link, which is all that names them and their company. */
@Controller()
export class BookingController {
  constructor(
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly diaries: Diaries,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Handles(getOffer)
  async get({ params }: RequestOf<typeof getOffer>): Promise<ReplyOf<typeof getOffer>> {
    const offer = await this.offerOf(params.token);
    return { data: await asCompany(offer.companyId, () => this.present(offer.toObject())) };
  }

  @Handles(confirmSlot)
  async confirm({ params, body }: RequestOf<typeof confirmSlot>): Promise<ReplyOf<typeof confirmSlot>> {
    const data = await this.change(params.token, (offer) => this.book(offer, body.slotIndex, body.timeZone));
    return { message: 'Your interview time has been confirmed! Check your email for the details.', data };
  }

  @Handles(requestOtherTimes)
  async requestOtherTimes({
    params,
  }: RequestOf<typeof requestOtherTimes>): Promise<ReplyOf<typeof requestOtherTimes>> {
    const data = await this.change(params.token, async (offer) => {
      if (offer.status === 'booked') throw new Refusal('ALREADY_BOOKED');
      if (offer.status !== 'open') return;
      const { _id: offerId, applicantId, jobId } = offer;
      await offer.set({ status: 'other-times-requested', version: offer.version + 1 }).save();
      await this.outbox.add(events.otherTimesRequested, { offerId, applicantId, jobId }, offer.version);
    });
    return {
      message: 'Your request for new time slots has been sent. The hiring team will contact you soon.',
      data,
    };
  }

  private async book(
    offer: OfferDocument,
    slotIndex: number,
    candidateTimeZone: string | undefined,
  ): Promise<void> {
    const slot = found(offer.slots[slotIndex], 'UNKNOWN_SLOT');
    const [startsAt, endsAt] = [new Date(slot.start), new Date(slot.end)];
    if (offer.status === 'booked') {
      // The same choice again is a double click.
      found(await this.interviews.exists({ offerId: offer._id, startsAt }), 'ALREADY_BOOKED');
      return;
    }

    const now = Date.now();
    await this.transactions.takeTurn(`diary of ${offer.interviewerId}`);
    const busy = await this.diaries.busyTimes(offer.interviewerId, now);
    if (!isAvailable(slot, offer, busy, now)) throw new Refusal('SLOT_TAKEN');

    const interview = await this.interviews.create({
      ...offer.toObject(),
      _id: newId(),
      offerId: offer._id,
      startsAt,
      endsAt,
      candidateTimeZone,
      version: 1,
    });
    await offer.set({ status: 'booked', version: offer.version + 1 }).save();
    const { applicantId, jobId } = offer;
    await this.outbox.add(
      events.interviewBooked,
      { interviewId: interview._id, applicantId, jobId },
      interview.version,
    );
  }

  private async change(
    token: string,
    work: (offer: OfferDocument) => Promise<void>,
  ): Promise<CandidateOffer> {
    const changed = await this.transactions.run(async () => {
      const offer = await this.offerOf(token);
      await asCompany(offer.companyId, () => work(offer));
      return offer.toObject();
    });
    return asCompany(changed.companyId, () => this.present(changed));
  }

  private async offerOf(token: string): Promise<OfferDocument> {
    const offer = await acrossCompanies(() => this.offers.findOne({ tokenDigest: digestOf(token) }));
    if (!offer || offer.status === 'withdrawn' || offer.suspended || hasExpired(offer, Date.now()))
      throw new Refusal('LINK_INVALID');
    return offer;
  }

  private async present(offer: OfferRecord): Promise<CandidateOffer> {
    const now = Date.now();
    const [company, busy, booked] = await Promise.all([
      this.rpc.ask(calls.auth.currentCompany, {}).catch(ifDown(() => undefined)),
      this.diaries.busyTimes(offer.interviewerId, now),
      this.interviews.findOne({ offerId: offer._id }).lean(),
    ]);
    return {
      ...offer,
      companyName: company?.name ?? offer.companyName,
      branding: company?.branding ?? { logo: null, color: null },
      slots: presentSlots(offer, busy, now),
      booking: booked ? presentInterview(booked) : undefined,
    };
  }
}
