import { events } from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { asCompany, currentContext, found, Loop } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Postings } from '../postings/postings';
import { hasExpired, jobCollection, NOT_DELETED, type JobDocument, type JobRecord } from './job';

const BATCH_SIZE = 100;

/** Finds and saves jobs, and closes those whose date has passed. */
@Injectable()
export class Jobs implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly closer = new Loop('Closing expired jobs', 5000, () => this.closeExpired());

  constructor(
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    private readonly postings: Postings,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** A job that the caller reaches, as it stands now. */
  async own(jobId: string): Promise<JobDocument> {
    const job = found(await this.jobs.findOne({ _id: jobId, ...NOT_DELETED }), 'JOB_NOT_FOUND');
    return hasExpired(job, new Date()) ? job.set({ status: 'closed', closedAt: job.closesAt }) : job;
  }

  anywhere(jobId: string): Promise<JobRecord | null> {
    return acrossCompanies(() => this.jobs.findById(jobId).lean());
  }

  /** A job that is or was public. A draft and a deleted job are not found. */
  async published(jobId: string): Promise<JobRecord> {
    const job = await this.anywhere(jobId);
    return found(job?.status === 'draft' || job?.deletedAt ? null : job, 'JOB_NOT_FOUND');
  }

  /** Its postings follow, at once on the `urgent` boards. Call it in a transaction. */
  async save(job: JobDocument, urgent: string[] = []): Promise<JobRecord> {
    await job
      .set({ version: job.version + 1, updatedAt: new Date(), updatedBy: currentContext().actorId })
      .save();
    await this.outbox.add(events.jobSaved, { jobId: job._id }, job.version);
    const saved = job.toObject();
    await this.postings.follow(saved, urgent);
    return saved;
  }

  onApplicationBootstrap(): void {
    this.closer.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.closer.stop();
  }

  private async closeExpired(): Promise<void> {
    const expired = { status: 'active', closesAt: { $lte: new Date() } } as const;
    const due = await acrossCompanies(() =>
      this.jobs.find(expired).select('companyId').limit(BATCH_SIZE).lean(),
    );
    for (const { _id, companyId } of due) {
      await asCompany(companyId, () =>
        this.transactions.run(async () => {
          const job = await this.jobs.findOne({ _id, ...expired });
          if (job) await this.save(job.set({ status: 'closed', closedAt: job.closesAt }));
        }),
      );
    }
    if (due.length === BATCH_SIZE) this.closer.wake();
  }
}
