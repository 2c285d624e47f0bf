import { calls, events, fullName, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { concernCollection, type ConcernRecord } from '../concerns/concerns';
import { offerCollection, type OfferRecord } from '../offers/offer';
import { interviewCollection, type InterviewRecord } from './interview';
import type { Subject } from './meeting';

/** Keeps the copies of applicants' names and jobs' titles true. It sends no new invitations. */
@Injectable()
export class Renamings {
  constructor(
    @InjectModel(offerCollection.name) private readonly offers: Model<OfferRecord>,
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    @InjectModel(concernCollection.name) private readonly concerns: Model<ConcernRecord>,
    private readonly rpc: Rpc,
  ) {}

  @On(events.applicantEdited, 'follow-name')
  async followName({ data: { applicantId } }: EventOf<typeof events.applicantEdited>): Promise<void> {
    if (!(await this.isKnown({ applicantId }))) return;
    const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
    if (applicant) await this.rename({ applicantId }, { applicantName: fullName(applicant.personalInfo) });
  }

  @On(events.jobSaved, 'follow-title')
  async followTitle({ data: { jobId } }: EventOf<typeof events.jobSaved>): Promise<void> {
    if (!(await this.isKnown({ jobId }))) return;
    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    if (job) await this.rename({ jobId }, { jobTitle: job.title });
  }

  @On(events.slotsOffered, 'check-offer-names')
  checkOffer({ data }: EventOf<typeof events.slotsOffered>): Promise<void> {
    return this.catchUp(data);
  }

  @On(events.interviewBooked, 'check-interview-names')
  checkInterview({ data }: EventOf<typeof events.interviewBooked>): Promise<void> {
    return this.catchUp(data);
  }

  /** A renaming misses a record that is being made just then. */
  private async catchUp({ applicantId, jobId }: Pick<Subject, 'applicantId' | 'jobId'>): Promise<void> {
    // Read before the owners are asked, so that a renaming which gets in between makes this start again.
    if (!(await this.isKnown({ applicantId }))) return;
    const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    if (applicant && job)
      await this.rename(
        { applicantId, jobId },
        { applicantName: fullName(applicant.personalInfo), jobTitle: job.title },
      );
  }

  /** Every interview has an offer, but a concern may have neither. */
  private async isKnown(filter: Partial<Subject>): Promise<boolean> {
    return Boolean((await this.offers.exists(filter)) ?? (await this.concerns.exists(filter)));
  }

  private async rename(filter: Partial<Subject>, names: Partial<Subject>): Promise<void> {
    await this.offers.updateMany(filter, names);
    await this.interviews.updateMany(filter, names);
    await this.concerns.updateMany(filter, names);
  }
}
