import { events, sourceName, type EventOf, type JobFigures } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { On } from '@muster/server/events';
import { asCompany, currentCompanyId, groupBy } from '@muster/server/runtime';
import { MINUTE_MS, startOfUtcDay } from '@muster/time';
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

/** A UTC day of all the company's jobs, so that a long period is quickly summed. */
export interface DayRecord extends CompanyRecord, Partial<Counts> {
  at: Date;
  source: string;
}

interface Visit {
  companyId: string;
  jobId: string;
  what: keyof Counts;
  source: string;
  when: Date;
}

const BUCKET_MS = 15 * MINUTE_MS;

export const dayOf = (time: number): Date => new Date(startOfUtcDay(time));

export const bucketOf = (time: number): Date => new Date(time - (time % BUCKET_MS));

const counts = { views: Number, clicks: Number, applications: Number };
const fields = { jobId: String, ...counts };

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

export const dayCollection = companyCollection<DayRecord>('traffic_days', {
  fields: { ...counts, at: Date, source: String },
  indexes: [[{ companyId: 1, source: 1, at: 1 }, { unique: true }]],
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
    @InjectModel(dayCollection.name) private readonly days: Model<DayRecord>,
    private readonly transactions: Transactions,
  ) {}

  count(jobId: string, what: keyof Counts, source: string, when: Date): Promise<void> {
    const visit = { companyId: currentCompanyId(), jobId, what, source: sourceName(source), when };
    return this.transactions.run(() => this.transactions.gather(this.store, visit));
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

  private readonly store = async (visits: Visit[]): Promise<void> => {
    const nameOf = ({ jobId, what, source, when }: Visit): string =>
      [jobId, what, bucketOf(when.getTime()).getTime(), source].join();
    for (const alike of groupBy(visits, nameOf).values()) {
      const [{ companyId, jobId, what, source }] = alike as [Visit];
      const time = Math.min(...alike.map(({ when }) => when.getTime()));
      const more = { $inc: { [what]: alike.length } };
      const first = what === 'applications' && { $min: { firstApplicationAt: new Date(time) } };
      await asCompany(companyId, async () => {
        await this.totals.updateOne({ jobId }, more, { upsert: true });
        await this.sources.updateOne({ jobId, source }, { ...more, ...first }, { upsert: true });
        await this.buckets.updateOne({ jobId, at: bucketOf(time), source }, more, { upsert: true });
        await this.days.updateOne({ source, at: dayOf(time) }, more, { upsert: true });
      });
    }
  };
}
