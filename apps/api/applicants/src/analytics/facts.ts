import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { interviewCopyCollection, type InterviewCopyRecord } from '../interviews/interview-copies';
import { JobCopies } from '../jobs/job-copies';
import { offerCollection, type OfferRecord } from '../offers/offer';
import { COUNTED_FIELDS, type Facts } from './entries';
import { progressOf } from './progress';

@Injectable()
export class FactFinder {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    @InjectModel(interviewCopyCollection.name) private readonly interviews: Model<InterviewCopyRecord>,
    private readonly jobs: JobCopies,
  ) {}

  /** Of those that are not deleted. */
  async of(applicantIds: string[]): Promise<Facts[]> {
    const ids = { $in: applicantIds };
    const applicants = await this.applicants
      .find({ _id: ids })
      .hint({ _id: 1 })
      .select([...COUNTED_FIELDS])
      .lean();
    const offers = new Map(
      (await this.offers.find({ _id: ids }).lean()).map(({ _id, offer }) => [_id, offer]),
    );
    const interviews = await this.interviews.find({ applicantId: ids }).lean();

    const published = new Map<string, string | undefined>();
    for (const { jobId, history } of applicants)
      if (progressOf(history).status === 'hired' && !published.has(jobId))
        published.set(jobId, (await this.jobs.currentOrCopy(jobId))?.publishedAt);

    return applicants.map((applicant) => ({
      ...applicant,
      offer: offers.get(applicant._id),
      interviews: interviews.filter(({ applicantId }) => applicantId === applicant._id),
      publishedAt: published.get(applicant.jobId),
    }));
  }
}
