import { setTimeout as sleep } from 'node:timers/promises';
import { events, type Posting } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { inWholeCompany, RedisClient } from '@muster/server/runtime';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Boards, type Board } from '../boards/boards';
import { CHANNELS } from '../channels/channels';
import { Employers } from '../employer/employers';
import { jobCollection, type JobRecord } from '../jobs/job';
import { Publishers, type Placement } from '../providers/publisher';
import { followBoard, postingCollection, pushPosting, type PostingRecord } from './posting';
import { chosenBoards, postingOf, standingOf, wantedFingerprint, type Standing } from './state';

/** Within the gateway's patience, and beyond that of one call to a provider. */
const ANSWER_WAIT_MS = 11_000;
const POLL_MS = 100;

/** Most of a job's bytes, and nothing that its postings' states depend on. */
const UNWEIGHED =
  '-description -requirements -responsibilities -skills -searchText -pipeline -stageMoves -earlierQuestions -aiCriteria -thresholds -hiringTeam';

/** Keeps each job's postings in step with it, and says how they stand. */
@Injectable()
export class Postings {
  constructor(
    @InjectModel(postingCollection.name) private readonly records: Model<PostingRecord>,
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    private readonly boards: Boards,
    private readonly employers: Employers,
    private readonly publishers: Publishers,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
    private readonly redis: RedisClient,
  ) {}

  /** Each job's, in the order of the boards. */
  async of(jobs: JobRecord[]): Promise<Posting[][]> {
    const [employer, records] = await Promise.all([
      this.employers.current(),
      // The caller has shown that it reaches the jobs, even one that it has only just made.
      inWholeCompany(() => this.records.find({ jobId: { $in: jobs.map(({ _id }) => _id) } }).lean()),
    ]);
    const boards = await this.boards.all([
      ...jobs.flatMap(chosenBoards),
      ...records.map(({ board }) => board),
    ]);
    const byKey = new Map(records.map((record) => [`${record.jobId} ${record.board}`, record]));
    return jobs.map((job) => {
      const chosen = chosenBoards(job);
      return boards.flatMap((board) => {
        const record = byKey.get(`${job._id} ${board.id}`);
        return record || chosen.includes(board.id)
          ? postingOf(standingOf(job, employer, board), board, record)
          : [];
      });
    });
  }

  /** Newest first. The jobs come without their texts. */
  async ofJobs(filter: QueryFilter<JobRecord>): Promise<{ job: JobRecord; postings: Posting[] }[]> {
    const jobs = await this.jobs.find(filter).select(UNWEIGHED).lean();
    // A job's size is measured from its description where it was not stored.
    const unmeasured = jobs.filter(({ size }) => !size).map(({ _id }) => _id);
    const whole = unmeasured.length > 0 ? await this.jobs.find({ _id: { $in: unmeasured } }).lean() : [];
    const all = [...jobs.filter(({ size }) => size), ...whole].sort(
      (one, other) => other.createdAt.getTime() - one.createdAt.getTime(),
    );
    const postings = await this.of(all);
    return all.map((job, index) => ({ job, postings: postings[index] ?? [] }));
  }

  /** Once providers have answered what they are being asked now, or have had their time. */
  async settled(job: JobRecord): Promise<Posting[]> {
    const deadline = Date.now() + ANSWER_WAIT_MS;
    const owed = { jobId: job._id, dueAt: { $lte: new Date() } };
    while (
      this.redis.isReady &&
      Date.now() < deadline &&
      (await inWholeCompany(() => this.records.exists(owed)))
    )
      await sleep(POLL_MS);
    return (await this.of([job])).flat();
  }

  /** After any change to a job. Edits go to the `urgent` boards without waiting their turn. Call it in a transaction. */
  follow(job: JobRecord, urgent: string[] = []): Promise<void> {
    return inWholeCompany(async () => {
      const records = await this.records.find({ jobId: job._id }).lean();
      const concerned = [...chosenBoards(job), ...records.map(({ board }) => board)];
      const employer = await this.employers.of(job);
      for (const board of await this.boards.all(concerned)) {
        const standing = standingOf(job, employer, board);
        const record = await this.noteTimes(
          standing,
          board,
          records.find((known) => known.board === board.id),
        );
        await this.planPush(standing, board, record, urgent.includes(board.id));
      }
    });
  }

  /** After a change to how a company reaches a board: sends what differs, and tries again what failed. */
  followAll(board: string, { isUrgent = true, resendsAll = false } = {}): Promise<void> {
    return inWholeCompany(async () => {
      if (resendsAll)
        await this.records.updateMany({ board, fingerprint: { $ne: null } }, { isInDoubt: true });
      const unfinished = [{ stoppedAt: null }, { fingerprint: { $ne: null } }, { isInDoubt: true }];
      for (const jobId of await this.records.distinct('jobId', { board, $or: unfinished })) {
        await this.transactions.run(async () => {
          const job = await this.jobs.findById(jobId).lean();
          if (job) await this.follow(job, isUrgent ? [board] : []);
        });
      }
    });
  }

  placementOf(jobId: string, board: string): Promise<Placement | undefined> {
    return inWholeCompany(async () => (await this.records.findOne({ jobId, board }).lean())?.placement);
  }

  /** For what a provider says of a job when it is asked later. */
  report(jobId: string, board: string, placement: Placement): Promise<void> {
    return this.transactions.run(async () => {
      await inWholeCompany(() => this.records.updateOne({ jobId, board }, { placement }));
      await this.outbox.add(events.postingChanged, { jobId }, 1);
    });
  }

  /** Supersedes whatever task the posting had. Call it in a transaction. */
  async schedule({ _id }: Pick<PostingRecord, '_id'>, dueAt: Date): Promise<void> {
    const record = await this.records
      .findByIdAndUpdate(_id, { dueAt, $inc: { turn: 1 } }, { returnDocument: 'after' })
      .lean();
    if (record) await this.tasks.schedule(pushPosting, { postingId: _id, turn: record.turn }, dueAt);
  }

  @On(events.employerSaved, 'update-postings')
  followEmployer(): Promise<void> {
    return this.followLater(false);
  }

  @On(events.credentialsSaved, 'retry-postings')
  followCredentials(): Promise<void> {
    return this.followLater(true);
  }

  @Performs(followBoard)
  followBoard({ payload: { board, isUrgent } }: Task<typeof followBoard>): Promise<void> {
    return this.followAll(board, { isUrgent });
  }

  /** An event is handled in one transaction, which would hold up every job's edits until the last had been read. */
  private async followLater(isUrgent: boolean): Promise<void> {
    for (const { id: board } of CHANNELS)
      if (this.publishers.of(board) && (await inWholeCompany(() => this.records.exists({ board }))))
        await this.tasks.schedule(followBoard, { board, isUrgent });
  }

  private async noteTimes(
    { advert, isChosen, isOpen, isUnborn, lacks }: Standing,
    board: Board,
    known?: PostingRecord,
  ): Promise<PostingRecord> {
    const record = known
      ? this.records.hydrate(known)
      : new this.records({ jobId: advert.id, board: board.id });
    const { now } = board.setting;
    if (!isChosen || !(isOpen || isUnborn)) record.stoppedAt ??= now;
    else {
      const since = record.stoppedAt ? now : (record.publishedAt ?? now);
      record.set({ publishedAt: isOpen && lacks.length === 0 ? since : undefined, stoppedAt: undefined });
    }
    return (await record.save()).toObject();
  }

  private async planPush(
    standing: Standing,
    board: Board,
    record: PostingRecord,
    isUrgent: boolean,
  ): Promise<void> {
    const publisher = this.publishers.of(board.id);
    if (!publisher) return;
    const wanted = wantedFingerprint(standing, board, publisher);
    const { fingerprint, failure, isInDoubt, busyUntil, dueAt } = record;
    if (wanted === fingerprint && !failure && !isInDoubt && !busyUntil && !dueAt) return;

    const { now } = board.setting;
    const isOwedNow = dueAt !== undefined && dueAt <= now;
    // Putting a job up and taking it down never wait.
    const mayWait = wanted && fingerprint && !failure && !isInDoubt && !isUrgent && !isOwedNow;
    const pause = failure?.code === 'rate-limited' && failure.retryAt ? new Date(failure.retryAt) : now;
    const at = mayWait ? await publisher.nextUpdateAt(now) : pause;
    if (at) await this.schedule(record, at);
    else if (dueAt)
      await this.records.updateOne({ _id: record._id }, { $unset: { dueAt: 1 }, $inc: { turn: 1 } });
  }
}
