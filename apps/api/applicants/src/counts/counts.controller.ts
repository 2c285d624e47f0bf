import {
  api,
  APPLICANT_STATUSES,
  calls,
  events,
  type ApplicantStatus,
  type EventOf,
  type ReplyOf,
} from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

const { counts } = api.applicants;

/** Its id is the job's. */
interface JobCountsRecord extends CompanyRecord {
  byStatus: Partial<Record<ApplicantStatus, number>>;
  version: number;
}

export const jobCountsCollection = companyCollection<JobCountsRecord>('job_counts', {
  fields: { byStatus: Nested, version: Number },
  assignment: { job: '_id' },
  indexes: [[{ companyId: 1 }]],
});

function tally(jobs: JobCountsRecord[]): { total: number; byStatus: Record<ApplicantStatus, number> } {
  const sumOf = (status: ApplicantStatus): number =>
    jobs.reduce((sum, { byStatus }) => sum + (byStatus[status] ?? 0), 0);
  // A move may be counted a moment before the one that it follows.
  const entries = APPLICANT_STATUSES.map((status) => [status, Math.max(0, sumOf(status))] as const);
  return {
    total: entries.reduce((sum, [, count]) => sum + count, 0),
    byStatus: Object.fromEntries(entries) as Record<ApplicantStatus, number>,
  };
}

/** Counters follow events: kept inside the writers' transactions, they would make all applicants to a job take turns. */
@Controller()
export class CountsController {
  constructor(
    @InjectModel(jobCountsCollection.name) private readonly jobCounts: Model<JobCountsRecord>,
    private readonly outbox: Outbox,
  ) {}

  @Handles(counts)
  async get(): Promise<ReplyOf<typeof counts>> {
    const jobs = await this.jobCounts.find().lean();
    return { data: { ...tally(jobs), byJob: jobs.map((job) => ({ jobId: job._id, ...tally([job]) })) } };
  }

  @Answers(calls.applicants.countApplicants)
  async total(): Promise<number> {
    return (await this.get()).data.total;
  }

  @On(events.applicantMoved, 'count-applicants')
  async count({ data: { jobId, from, to } }: EventOf<typeof events.applicantMoved>): Promise<void> {
    const { version } = await this.jobCounts.findOneAndUpdate(
      { _id: jobId },
      { $inc: { version: 1, [`byStatus.${to}`]: 1, ...(from && { [`byStatus.${from}`]: -1 }) } },
      { upsert: true, returnDocument: 'after' },
    );
    await this.outbox.add(events.applicantsCounted, { jobId }, version);
  }
}
