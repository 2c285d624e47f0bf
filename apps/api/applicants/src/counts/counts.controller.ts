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
  byStage: Record<string, number>;
  version: number;
}

export const jobCountsCollection = companyCollection<JobCountsRecord>('job_counts', {
  fields: { byStatus: Nested, byStage: Nested, version: Number },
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

const shift = (group: string, from: string | null, to: string): Record<string, number> =>
  from === to ? {} : { [`${group}.${to}`]: 1, ...(from && { [`${group}.${from}`]: -1 }) };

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
    const byJob = jobs.map((job) => ({
      jobId: job._id,
      ...tally([job]),
      byStage: Object.fromEntries(Object.entries(job.byStage).filter(([, count]) => count > 0)),
    }));
    return { data: { ...tally(jobs), byJob } };
  }

  @Answers(calls.applicants.countApplicants)
  async total(): Promise<number> {
    return (await this.get()).data.total;
  }

  @On(events.applicantMoved, 'count-applicants')
  async count({ data }: EventOf<typeof events.applicantMoved>): Promise<void> {
    const { jobId, from, to, fromStage, toStage } = data;
    const { version } = await this.jobCounts.findOneAndUpdate(
      { _id: jobId },
      { $inc: { version: 1, ...shift('byStatus', from, to), ...shift('byStage', fromStage, toStage) } },
      { upsert: true, returnDocument: 'after' },
    );
    await this.outbox.add(events.applicantsCounted, { jobId }, version);
  }
}
