import { events, rebuildSteps, type RebuildPlace, type Rebuilt } from '@muster/contracts';
import { idsIn, nextIds, Transactions } from '@muster/server/database';
import { Backlog, Outbox } from '@muster/server/events';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { COUNTERS, jobCountsCollection, type JobCountsRecord } from '../counts/counts';
import { jobCopyCollection, type JobCopyRecord } from '../jobs/job-copies';
import { sameCounts } from './same-counts';

@Controller()
export class RecountController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(jobCopyCollection.name) private readonly jobCopies: Model<JobCopyRecord>,
    @InjectModel(jobCountsCollection.name) private readonly counts: Model<JobCountsRecord>,
    private readonly backlog: Backlog,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** One job a call, since a job may have to wait for a moment at which none of its events is on the way. */
  @Answers(rebuildSteps.counts)
  async recount({ after }: RebuildPlace): Promise<Rebuilt> {
    const sources = [idsIn(this.jobCopies, '_id'), idsIn(this.counts, '_id')];
    const { next: jobId } = await nextIds({ after, limit: 1 }, ...sources);
    if (jobId === null) return { mended: 0, next: null };

    return this.transactions.run(async () => {
      // Written first, so that the consumers wait for this rather than this for them.
      const stored = await this.counts.findByIdAndUpdate(jobId, { $inc: { version: 1 } }).lean();
      if (!(await this.backlog.settle(Object.values(COUNTERS), jobId))) return { mended: 0, next: after };

      const byStatus = await this.countBy('$status', jobId);
      const byStage = await this.countBy('$stage.id', jobId);
      if (sameCounts(stored?.byStatus, byStatus) && sameCounts(stored?.byStage, byStage))
        return { mended: 0, next: jobId };
      const version = (stored?.version ?? 0) + 1;
      await this.counts.updateOne({ _id: jobId }, { byStatus, byStage, version }, { upsert: true });
      await this.outbox.add(events.applicantsCounted, { jobId }, version);
      return { mended: 1, next: jobId };
    });
  }

  private async countBy(field: string, jobId: string): Promise<Record<string, number>> {
    const groups = await this.applicants.aggregate<{ _id: string; count: number }>([
      { $match: { jobId } },
      { $group: { _id: field, count: { $sum: 1 } } },
    ]);
    return Object.fromEntries(groups.map(({ _id, count }) => [_id, count]));
  }
}
