import { events, sourceName, type EventOf, type JobFigures } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, PipelineStage } from 'mongoose';

export type Counts = Omit<JobFigures, 'conversionRate'>;

export interface TotalRecord extends CompanyRecord, Partial<Counts> {
  jobId: string;
}

export interface SourceTotalRecord extends TotalRecord {
  source: string;
  firstApplicationAt?: Date;
}

/** A quarter of an hour, so that any time zone can cut its days. */
export interface BucketRecord extends TotalRecord {
  at: Date;
  source: string;
}

const BUCKET_MS = 15 * 60_000;

export const bucketOf = (time: number): Date => new Date(time - (time % BUCKET_MS));

const fields = { jobId: String, views: Number, clicks: Number, applications: Number };

export const totalCollection = companyCollection<TotalRecord>('traffic_totals', {
  fields,
  assignment: { job: 'jobId' },
  indexes: [[{ companyId: 1, jobId: 1 }, { unique: true }]],
});

export const sourceTotalCollection = companyCollection<SourceTotalRecord>('traffic_sources', {
  fields: { ...fields, source: String, firstApplicationAt: Date },
  assignment: { job: 'jobId' },
  indexes: [[{ companyId: 1, source: 1, jobId: 1 }, { unique: true }]],
});

export const bucketCollection = companyCollection<BucketRecord>('traffic_buckets', {
  fields: { ...fields, at: Date, source: String },
  assignment: { job: 'jobId' },
  indexes: [
    [{ companyId: 1, jobId: 1, at: 1, source: 1 }, { unique: true }],
    // With the counts, so that summing a board's period reads no record.
    [{ companyId: 1, source: 1, at: 1, jobId: 1, views: 1, clicks: 1, applications: 1 }],
  ],
});

export const sumBy = (key: unknown): PipelineStage.Group => ({
  $group: {
    _id: key,
    views: { $sum: '$views' },
    clicks: { $sum: '$clicks' },
    applications: { $sum: '$applications' },
  },
});

export const figuresOf = ({ views = 0, clicks = 0, applications = 0 }: Partial<Counts> = {}): JobFigures => ({
  views,
  clicks,
  applications,
  conversionRate: clicks === 0 ? 0 : Math.round((applications / clicks) * 100),
});

@Injectable()
export class Traffic {
  constructor(
    @InjectModel(totalCollection.name) private readonly totals: Model<TotalRecord>,
    @InjectModel(bucketCollection.name) private readonly buckets: Model<BucketRecord>,
    @InjectModel(sourceTotalCollection.name) private readonly sources: Model<SourceTotalRecord>,
    private readonly transactions: Transactions,
  ) {}

  async count(jobId: string, what: keyof Counts, given: string, when: Date): Promise<void> {
    const at = bucketOf(when.getTime());
    const one = { $inc: { [what]: 1 } };
    const source = sourceName(given);
    const first = what === 'applications' && { $min: { firstApplicationAt: when } };
    await this.transactions.run(async () => {
      await this.totals.updateOne({ jobId }, one, { upsert: true });
      await this.sources.updateOne({ jobId, source }, { ...one, ...first }, { upsert: true });
      await this.buckets.updateOne({ jobId, at, source }, one, { upsert: true });
    });
  }

  async totalsOf(jobs: { _id: string }[]): Promise<(job: { _id: string }) => JobFigures> {
    const totals = await this.totals.find({ jobId: { $in: jobs.map(({ _id }) => _id) } }).lean();
    const byJob = new Map(totals.map((total) => [total.jobId, total]));
    return ({ _id }) => figuresOf(byJob.get(_id));
  }

  @On(events.applicantSubmitted, 'count-applications', undefined, { keepsTotals: true })
  async countApplication({
    data,
    occurredAt,
    origin,
  }: EventOf<typeof events.applicantSubmitted>): Promise<void> {
    // An upload came through no click, so it would distort the conversion rate.
    if (data.isFirst && origin === 'form' && !data.isTest)
      await this.count(data.jobId, 'applications', data.board ?? data.source, new Date(occurredAt));
  }
}
