import { APPLICANT_STATUSES, events, type ApplicantStatus, type EventOf } from '@muster/contracts';
import { companyCollection, Nested, Transactions, type CompanyRecord } from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { currentContext, groupBy, withContext, type Context } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ApplicantRecord } from '../applicant/applicant';

/** Its id is the job's. */
export interface JobCountsRecord extends CompanyRecord {
  byStatus: Partial<Record<ApplicantStatus, number>>;
  byStage: Record<string, number>;
  version: number;
}

export const jobCountsCollection = companyCollection<JobCountsRecord>('job_counts', {
  fields: { byStatus: Nested, byStage: Nested, version: Number },
  assignment: { job: '_id' },
  indexes: [[{ companyId: 1 }]],
});

export const COUNTERS = {
  moves: 'count-applicants',
  deletions: 'count-deleted',
  restorations: 'count-restored',
};

interface Shift {
  context: Context;
  jobId: string;
  changes: Record<string, number>;
}

const shift = (group: string, from: string | null, to: string | null): Record<string, number> =>
  from === to ? {} : { ...(to && { [`${group}.${to}`]: 1 }), ...(from && { [`${group}.${from}`]: -1 }) };

/** Counters follow events: kept inside the writers' transactions, they would make all applicants to a job take turns. */
@Injectable()
export class Counts {
  constructor(
    @InjectModel(jobCountsCollection.name) private readonly jobCounts: Model<JobCountsRecord>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  byJob(jobId?: string): Promise<JobCountsRecord[]> {
    return this.jobCounts.find(jobId ? { _id: jobId } : {}).lean<JobCountsRecord[]>();
  }

  async of({
    jobId,
    statuses,
    stage,
  }: {
    jobId?: string;
    statuses?: readonly ApplicantStatus[];
    stage?: string;
  }): Promise<number> {
    const counters = stage
      ? { $getField: { field: { $literal: stage }, input: '$byStage' } }
      : { $sum: (statuses ?? APPLICANT_STATUSES).map((status) => `$byStatus.${status}`) };
    const [sum] = await this.jobCounts.aggregate<{ total: number }>([
      { $match: jobId ? { _id: jobId } : {} },
      { $group: { _id: null, total: { $sum: counters } } },
    ]);
    return sum?.total ?? 0;
  }

  @On(events.applicantMoved, COUNTERS.moves, undefined, { keepsTotals: true })
  followMove({
    data: { jobId, from, to, fromStage, toStage },
  }: EventOf<typeof events.applicantMoved>): Promise<void> {
    return this.add(jobId, { ...shift('byStatus', from, to), ...shift('byStage', fromStage, toStage) });
  }

  @On(events.applicantDeleted, COUNTERS.deletions, undefined, { keepsTotals: true })
  followDeletion({
    data: { jobId, status, stageId },
  }: EventOf<typeof events.applicantDeleted>): Promise<void> {
    return this.add(jobId, { ...shift('byStatus', status, null), ...shift('byStage', stageId, null) });
  }

  @On(events.applicantRestored, COUNTERS.restorations, undefined, { keepsTotals: true })
  followRestoration({
    data: { jobId, status, stageId },
  }: EventOf<typeof events.applicantRestored>): Promise<void> {
    return this.add(jobId, { ...shift('byStatus', null, status), ...shift('byStage', null, stageId) });
  }

  /** For an erasure, which takes many at once. Call it in its transaction. */
  async takeOut(applicants: Pick<ApplicantRecord, 'jobId' | 'status' | 'stage'>[]): Promise<void> {
    for (const { jobId, status, stage } of applicants)
      await this.add(jobId, { ...shift('byStatus', status, null), ...shift('byStage', stage.id, null) });
  }

  private add(jobId: string, changes: Record<string, number>): Promise<void> {
    return this.transactions.gather(this.store, { context: currentContext(), jobId, changes });
  }

  private readonly store = async (shifts: Shift[]): Promise<void> => {
    for (const [jobId, ofJob] of groupBy(shifts, (one) => one.jobId)) {
      const $inc: Record<string, number> = { version: 1 };
      for (const [path, change] of ofJob.flatMap(({ changes }) => Object.entries(changes)))
        $inc[path] = ($inc[path] ?? 0) + change;
      await withContext(ofJob[0]?.context ?? {}, async () => {
        const { version } = await this.jobCounts.findOneAndUpdate(
          { _id: jobId },
          { $inc },
          { upsert: true, returnDocument: 'after' },
        );
        await this.outbox.add(events.applicantsCounted, { jobId }, version);
      });
    }
  };
}
