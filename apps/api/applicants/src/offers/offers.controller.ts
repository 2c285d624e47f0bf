import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Marks } from '../analytics/marks';
import { Applicants } from '../applicant/applicants';
import { Activity } from '../timeline/activity';
import { offerCollection, type OfferRecord } from './offer';

const { getOffer, saveOffer } = api.records;

const BLANK = { pay: null, startDate: null, outcome: 'pending', terms: '' } as const;

@Controller()
export class OffersController {
  constructor(
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    private readonly applicants: Applicants,
    private readonly activity: Activity,
    private readonly marks: Marks,
    private readonly transactions: Transactions,
  ) {}

  @Handles(getOffer)
  async get({ params }: RequestOf<typeof getOffer>): Promise<ReplyOf<typeof getOffer>> {
    const applicant = await this.applicants.row(params.id);
    return { data: (await this.offers.findById(applicant._id).lean())?.offer ?? null };
  }

  @Handles(saveOffer)
  async save({ params, body, caller }: RequestOf<typeof saveOffer>): Promise<ReplyOf<typeof saveOffer>> {
    const by = await this.applicants.signatureOf(caller);
    return this.transactions.run(async () => {
      const applicant = await this.applicants.row(params.id);
      const known = (await this.offers.findById(applicant._id).lean())?.offer ?? BLANK;
      const offer = { ...known, ...body, by, at: new Date().toISOString() };
      await this.offers.updateOne(
        { _id: applicant._id },
        { jobId: applicant.jobId, offer },
        { upsert: true },
      );
      await this.marks.add([applicant._id]);
      await this.activity.record(applicant, 'offer-recorded', by, offer.outcome);
      return { data: offer };
    });
  }
}
