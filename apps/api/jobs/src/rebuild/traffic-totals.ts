import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  bucketCollection,
  bucketOf,
  dayCollection,
  sourceTotalCollection,
  sumBy,
  totalCollection,
  type BucketRecord,
  type Counts,
  type DayRecord,
  type SourceTotalRecord,
  type TotalRecord,
} from '../traffic/traffic';

const KINDS = ['views', 'clicks', 'applications'] as const;

type Sum = Counts & { _id: string; firstAt: Date | null };

const differ = (stored: Partial<Counts> | null | undefined, due: Counts): boolean =>
  KINDS.some((kind) => (stored?.[kind] ?? 0) !== due[kind]);

/** The quarters of an hour are the only record of visits. The totals are their sums. */
@Injectable()
export class TrafficTotals {
  constructor(
    @InjectModel(totalCollection.name) private readonly totals: Model<TotalRecord>,
    @InjectModel(bucketCollection.name) private readonly buckets: Model<BucketRecord>,
    @InjectModel(sourceTotalCollection.name) private readonly sources: Model<SourceTotalRecord>,
    @InjectModel(dayCollection.name) private readonly days: Model<DayRecord>,
  ) {}

  /** Call it in a transaction. */
  async mend(jobId: string): Promise<number> {
    const firstAt = { $min: { $cond: [{ $gt: ['$applications', 0] }, '$at', null] } };
    const sums = await this.buckets.aggregate<Sum>([
      { $match: { jobId } },
      { $group: { ...sumBy('$source').$group, firstAt } },
    ]);
    return (await this.mendSources(jobId, sums)) + Number(await this.mendTotal(jobId, sums));
  }

  /** Call it in a transaction. */
  async mendDays(source: string): Promise<number> {
    const sums = await this.buckets.aggregate<Counts & { _id: Date }>([
      { $match: { source } },
      sumBy({ $dateTrunc: { date: '$at', unit: 'day' } }),
    ]);
    let mended = (await this.days.deleteMany({ source, at: { $nin: sums.map(({ _id }) => _id) } }))
      .deletedCount;
    const stored = new Map((await this.days.find({ source }).lean()).map((day) => [day.at.getTime(), day]));
    for (const { _id: at, ...counts } of sums) {
      if (!differ(stored.get(at.getTime()), counts)) continue;
      await this.days.updateOne({ source, at }, counts, { upsert: true });
      mended += 1;
    }
    return mended;
  }

  async sourcesAfter(after: string): Promise<string[]> {
    const later = { source: { $gt: after } };
    const sources = [
      ...(await this.buckets.distinct('source', later)),
      ...(await this.days.distinct('source', later)),
    ];
    return [...new Set(sources)].sort((one, other) => Buffer.compare(Buffer.from(one), Buffer.from(other)));
  }

  private async mendSources(jobId: string, sums: Sum[]): Promise<number> {
    const leftOver = { jobId, source: { $nin: sums.map(({ _id }) => _id) } };
    let mended = (await this.sources.deleteMany(leftOver)).deletedCount;
    const stored = await this.sources.find({ jobId }).lean();
    for (const { _id: source, firstAt, ...counts } of sums) {
      const known = stored.find((total) => total.source === source);
      // The stored time is the more exact, so it stays while it lies in the right quarter.
      const knownAt = known?.firstApplicationAt && bucketOf(known.firstApplicationAt.getTime());
      const isDated = knownAt?.getTime() === firstAt?.getTime();
      if (isDated && !differ(known, counts)) continue;
      const dating = firstAt ? { firstApplicationAt: firstAt } : { $unset: { firstApplicationAt: true } };
      await this.sources.updateOne(
        { jobId, source },
        { ...counts, ...(!isDated && dating) },
        { upsert: true },
      );
      mended += 1;
    }
    return mended;
  }

  private async mendTotal(jobId: string, sums: Sum[]): Promise<boolean> {
    const total: Counts = { views: 0, clicks: 0, applications: 0 };
    for (const sum of sums) for (const kind of KINDS) total[kind] += sum[kind];
    if (!differ(await this.totals.findOne({ jobId }).lean(), total)) return false;
    await this.totals.updateOne({ jobId }, total, { upsert: true });
    return true;
  }
}
