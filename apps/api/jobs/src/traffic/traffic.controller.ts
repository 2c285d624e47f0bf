import { api, MAX_REPORT_DAYS, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { refusalAt } from '@muster/server/runtime';
import { addDays, daysEnding, lengthOf } from '@muster/time/days';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Employers } from '../employer/employers';
import { jobCollection, NOT_DELETED, type JobRecord } from '../jobs/job';
import { Jobs } from '../jobs/jobs';
import { instantsIn, periodOf, periodsOf } from '../results/period';
import { localDateOf } from './local-date';
import { bucketCollection, figuresOf, sumBy, Traffic, type BucketRecord, type Counts } from './traffic';

const { listTotals, getTraffic } = api.traffic;

const SOURCES_SHOWN = 50;

type Sums = (Counts & { _id: string })[];

@Controller()
export class TrafficController {
  constructor(
    @InjectModel(jobCollection.name) private readonly records: Model<JobRecord>,
    @InjectModel(bucketCollection.name) private readonly buckets: Model<BucketRecord>,
    private readonly jobs: Jobs,
    private readonly employers: Employers,
    private readonly traffic: Traffic,
  ) {}

  @Handles(listTotals)
  async listTotals(): Promise<ReplyOf<typeof listTotals>> {
    const jobs = await this.records.find(NOT_DELETED).sort({ createdAt: -1 }).select('status').lean();
    const totalOf = await this.traffic.totalsOf(jobs);
    return {
      data: jobs.map((job) => {
        const { views, clicks, applications, conversionRate } = totalOf(job);
        const totals = { totalViews: views, totalClicks: clicks, totalApplications: applications };
        return { jobId: job._id, status: job.status, ...totals, conversionRate };
      }),
    };
  }

  @Handles(getTraffic)
  async getTraffic({ params, query }: RequestOf<typeof getTraffic>): Promise<ReplyOf<typeof getTraffic>> {
    const { _id: jobId } = await this.jobs.own(params.id);
    const timeZone = query.timeZone ?? (await this.employers.current()).timeZone;
    const { from, to } = periodsOf(query, timeZone).current;
    const length = from ? lengthOf({ from, to }) : query.days;
    if (length > MAX_REPORT_DAYS)
      throw refusalAt('from', `A period may be at most ${MAX_REPORT_DAYS} days long`);
    const period = periodOf(daysEnding(to, length), timeZone);

    const [sums] = await this.buckets.aggregate<Record<'total' | 'bySource' | 'byDay', Sums>>([
      { $match: { jobId, at: instantsIn(period) } },
      {
        $facet: {
          total: [sumBy(null)],
          bySource: [
            sumBy('$source'),
            { $sort: { applications: -1, views: -1, _id: 1 } },
            { $limit: SOURCES_SHOWN },
          ],
          byDay: [sumBy(localDateOf('$at', period, timeZone))],
        },
      },
    ]);
    const { total = [], bySource = [], byDay = [] } = sums ?? {};
    const dates = Array.from({ length }, (_, days) => addDays(to, -days)).reverse();
    const byDate = new Map(byDay.map((counts) => [counts._id, counts]));
    return {
      data: {
        timeZone,
        total: figuresOf(total[0]),
        bySource: bySource.map((counts) => ({ source: counts._id, ...figuresOf(counts) })),
        byDay: dates.map((date) => ({ date, ...figuresOf(byDate.get(date)) })),
      },
    };
  }
}
