import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Arrangements } from './arrangements';
import { offerCollection, type OfferRecord } from './offer';
import { Offers, presentOffer } from './offers';

const { offerSlots, withdrawOffer } = api.interviews;
const { findOffer } = calls.interviews;

@Controller()
export class OffersController {
  constructor(
    @InjectModel(offerCollection.name) private readonly records: Model<OfferRecord>,
    private readonly arrangements: Arrangements,
    private readonly offers: Offers,
    private readonly transactions: Transactions,
  ) {}

  @Handles(offerSlots)
  async offer({ body, caller }: RequestOf<typeof offerSlots>): Promise<ReplyOf<typeof offerSlots>> {
    const plan = await this.arrangements.plan(body, caller.userId);
    const terms = await this.offers.termsOf(plan, body.availableSlots);
    const offer = await this.transactions.run(() => this.offers.send(terms, { isAutomatic: false }));
    return {
      message:
        'Interview invitation sent successfully! The applicant will receive an email to choose their preferred time.',
      data: await this.offers.present(offer, plan.availability),
    };
  }

  @Handles(withdrawOffer)
  async withdraw({ params }: RequestOf<typeof withdrawOffer>): Promise<ReplyOf<typeof withdrawOffer>> {
    await this.transactions.run(async () => {
      const { _id, status } = found(await this.records.findById(params.offerId).lean(), 'OFFER_NOT_FOUND');
      if (status === 'booked') throw new Refusal('ALREADY_BOOKED');
      await this.offers.withdraw({ _id });
    });
    return { message: 'The offer is withdrawn, and its link no longer works' };
  }

  @Answers(findOffer)
  async find({ offerId }: InputOf<typeof findOffer>): Promise<ReplyOf<typeof findOffer>> {
    const offer = await this.records.findById(offerId).lean();
    return offer && presentOffer(offer);
  }
}
