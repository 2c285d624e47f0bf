import { currentContext } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  bucketCollection,
  dayCollection,
  dayOf,
  sourceTotalCollection,
  sumBy,
  type BucketRecord,
  type Counts,
  type DayRecord,
  type SourceTotalRecord,
} from '../traffic/traffic';
import { expenseCollection, type ExpenseRecord } from './expenses';
import { hireCollection, type HireRecord } from './hires';
import { datesIn, instantsIn, type Period } from './period';
import type { Result } from './sums';

interface Grouped {
  _id: { board: string; jobId?: string };
  sum: number;
}

/** What boards brought and cost, for the jobs that the caller reaches. */
@Injectable()
export class Results {
  constructor(
    @InjectModel(sourceTotalCollection.name) private readonly sources: Model<SourceTotalRecord>,
    @InjectModel(bucketCollection.name) private readonly buckets: Model<BucketRecord>,
    @InjectModel(dayCollection.name) private readonly days: Model<DayRecord>,
    @InjectModel(hireCollection.name) private readonly hires: Model<HireRecord>,
    @InjectModel(expenseCollection.name) private readonly expenses: Model<ExpenseRecord>,
  ) {}

  /** Several rows may be of one job and board. A period's traffic names no job. */
  async of(boards: string[], jobId?: string, period?: Period): Promise<Result[]> {
    const ofJob = jobId ? { jobId } : {};
    const fromBoards = { source: { $in: boards }, ...ofJob };
    const [traffic, hires, costs] = await Promise.all([
      period ? this.trafficIn(period, fromBoards) : this.sources.find(fromBoards).lean(),
      this.hires.aggregate<Grouped>([
        { $match: { ...fromBoards, ...(period && { hiredAt: instantsIn(period) }) } },
        { $group: { _id: { board: '$source', jobId: '$jobId' }, sum: { $sum: 1 } } },
      ]),
      this.expenses.aggregate<Grouped>([
        { $match: { ...ofJob, ...(period && { date: datesIn(period) }) } },
        { $group: { _id: { board: '$board', jobId: '$jobId' }, sum: { $sum: '$cents' } } },
      ]),
    ]);
    return [
      ...traffic.map((row) => ({ ...row, board: row.source })),
      ...hires.map(({ _id, sum }) => ({ ..._id, hires: sum })),
      ...costs.map(({ _id, sum }) => ({ ..._id, cents: sum })),
    ];
  }

  /** Of all jobs and all time. */
  async trafficOf(boards: string[]): Promise<Counts | undefined> {
    return (await this.sources.aggregate<Counts>([{ $match: { source: { $in: boards } } }, sumBy(null)]))[0];
  }

  /** `month` is yyyy-MM. */
  async centsIn(month: string): Promise<number> {
    const [spent] = await this.expenses.aggregate<{ sum: number }>([
      { $match: { date: { $gte: `${month}-01`, $lte: `${month}-31` } } },
      { $group: { _id: null, sum: { $sum: '$cents' } } },
    ]);
    return spent?.sum ?? 0;
  }

  /** The whole company's is read by the day, but for the hours at the period's ends. */
  private async trafficIn(
    period: Period,
    filter: { jobId?: string },
  ): Promise<(Counts & { source: string })[]> {
    const sum = (
      records: Model<DayRecord> | Model<BucketRecord>,
      at: object,
    ): Promise<(Counts & { source: string })[]> =>
      records.aggregate<Counts & { source: string }>([
        { $match: { ...filter, at } },
        sumBy('$source'),
        { $set: { source: '$_id' } },
      ]);
    const { start = new Date(0), end } = period;
    const [first, last] = [dayOf(start.getTime() + DAY_MS - 1), dayOf(end.getTime())];
    if (filter.jobId || currentContext().reach || first >= last) return sum(this.buckets, instantsIn(period));
    const parts = await Promise.all([
      sum(this.buckets, { $gte: start, $lt: first }),
      sum(this.days, { $gte: first, $lt: last }),
      sum(this.buckets, { $gte: last, $lt: end }),
    ]);
    return parts.flat();
  }
}
