import { events } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Boards } from '../boards/boards';
import { Employers } from '../employer/employers';
import { jobCollection, type JobRecord } from '../jobs/job';
import { asProviderError, failedWith, ProviderError } from '../providers/provider-error';
import { Publishers, type Publisher } from '../providers/publisher';
import { postingCollection, pushPosting, type PostingRecord } from './posting';
import { Postings } from './postings';
import { standingOf, staysAsItIs, wantedFingerprint, type Standing } from './state';

/** Longer than all the calls of one push together. */
const BUSY_MS = 90_000;
const WAIT_FOR_OTHER_MS = 1000;

/** Makes a provider hold what it should, one call for a posting at a time across all replicas. */
@Injectable()
export class Pushing {
  constructor(
    @InjectModel(postingCollection.name) private readonly records: Model<PostingRecord>,
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    private readonly postings: Postings,
    private readonly boards: Boards,
    private readonly employers: Employers,
    private readonly publishers: Publishers,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
  ) {}

  @Performs(pushPosting)
  async push(task: Task<typeof pushPosting>): Promise<void> {
    const { postingId: _id, turn } = task.payload;
    const isFree = { busyUntil: { $not: { $gt: new Date() } } };
    const record = await this.records.findOneAndUpdate(
      { _id, turn, ...isFree },
      { busyUntil: new Date(Date.now() + BUSY_MS) },
      { returnDocument: 'after' },
    );
    if (!record) {
      if (!(await this.records.exists({ _id, turn }))) return;
      return task.finish(() =>
        this.tasks.schedule(pushPosting, task.payload, new Date(Date.now() + WAIT_FOR_OTHER_MS)),
      );
    }

    try {
      const error = await this.bringInStep(record.toObject()).catch(asProviderError);
      await task.finish(() => this.conclude(record, error));
    } finally {
      await this.records.updateOne({ _id, busyUntil: record.busyUntil }, { $unset: { busyUntil: 1 } });
    }
  }

  private async bringInStep(record: PostingRecord): Promise<undefined> {
    const job = await this.jobs.findById(record.jobId).lean();
    const publisher = this.publishers.of(record.board);
    if (!job || !publisher) return;
    const board = await this.boards.one(record.board);
    const standing = standingOf(job, await this.employers.of(job), board);
    if (staysAsItIs(standing, board, publisher)) return;

    const wanted = wantedFingerprint(standing, board, publisher);
    if (wanted) {
      if (wanted !== record.fingerprint || record.isInDoubt)
        await this.put(record, publisher, standing, wanted);
      return;
    }
    // Only by sending the job again can we learn the id that removes it.
    if (record.isInDoubt && !record.fingerprint && publisher.upserts)
      await this.put(record, publisher, standing, 'doubted');
    if (record.placement && (record.fingerprint || record.isInDoubt)) {
      // If the answer is lost, publishing the job again must send it again.
      await this.records.updateOne({ _id: record._id }, { isInDoubt: true });
      await publisher.remove(record.placement);
    }
    await this.records.updateOne(
      { _id: record._id },
      { $unset: { fingerprint: 1, isInDoubt: 1, 'placement.sites': 1 } },
    );
  }

  private async put(
    record: PostingRecord,
    publisher: Publisher,
    { advert, isOpen }: Standing,
    fingerprint: string,
  ): Promise<void> {
    const { _id, isInDoubt = false } = record;
    await this.records.updateOne({ _id }, { isInDoubt: true });
    const placement = await publisher.put(advert, record.placement, isOpen).catch(async (error: unknown) => {
      const wasTurnedAway = error instanceof ProviderError && error.failure !== 'unreachable';
      if (wasTurnedAway) await this.records.updateOne({ _id }, { isInDoubt });
      throw error;
    });
    const held = { placement, fingerprint, isInDoubt: false };
    await this.records.updateOne({ _id }, held);
    Object.assign(record, held);
  }

  private async conclude(
    { _id, jobId, turn, failures = 0 }: PostingRecord,
    error?: ProviderError,
  ): Promise<void> {
    const failure = error && failedWith(error, failures + 1, new Date());
    await this.records.updateOne(
      { _id },
      failure ? { failure, failures: failures + 1 } : { $unset: { failure: 1, failures: 1 } },
    );
    // With a later turn, a change made meanwhile has a task of its own, which must still keep to a pause.
    const { matchedCount } = await this.records.updateOne({ _id, turn }, { $unset: { dueAt: 1 } });
    if (failure?.retryAt && (matchedCount || failure.code === 'rate-limited'))
      await this.postings.schedule({ _id }, new Date(failure.retryAt));
    await this.outbox.add(events.postingChanged, { jobId }, turn);
  }
}
