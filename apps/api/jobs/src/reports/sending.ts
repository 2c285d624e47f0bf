import { events, type EventOf, type ReportedProvider } from '@muster/contracts';
import { On, Outbox } from '@muster/server/events';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { HOUR_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { asProviderError, failedWith, ProviderError } from '../providers/provider-error';
import {
  followedCollection,
  senderCollection,
  senderIdOf,
  sendReports,
  type FollowedRecord,
  type SenderRecord,
} from './records';
import { Reporters, type Refusals } from './reporter';

/** Longer than all the calls for one batch together. */
const BUSY_MS = 90_000;
const WAIT_FOR_OTHER_MS = 1000;
/** Those that the operator sets come with no event. */
const RECHECK_CREDENTIALS_MS = HOUR_MS;

const owedTo = (provider: ReportedProvider): object => ({ provider, owedSince: { $type: 'date' } });

/** Sends what is owed, the oldest first: one batch at a time for a company and a provider, across all replicas. */
@Injectable()
export class Sending {
  constructor(
    @InjectModel(followedCollection.name) private readonly followed: Model<FollowedRecord>,
    @InjectModel(senderCollection.name) private readonly senders: Model<SenderRecord>,
    private readonly reporters: Reporters,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
  ) {}

  /** After more has become owed. It keeps to a pause after a failure. Call it in a transaction. */
  async wake(provider: ReportedProvider): Promise<void> {
    const sender = await this.senders.findById(senderIdOf(provider)).lean();
    const pauseEnd = sender?.failure?.retryAt ? sender.dueAt : undefined;
    await this.schedule(provider, pauseEnd);
    await this.outbox.add(events.reportsChanged, {}, 1);
  }

  /** Ends a pause, unless the provider asked for it. Call it in a transaction. */
  async resume(provider: ReportedProvider): Promise<void> {
    const sender = await this.senders.findById(senderIdOf(provider)).lean();
    if (sender)
      await this.schedule(provider, sender.failure?.code === 'rate-limited' ? sender.dueAt : undefined);
  }

  /** Also owes again what was refused. Call it in a transaction. */
  async retry(provider: ReportedProvider): Promise<void> {
    await this.followed.updateMany(
      { provider, 'refused.at': { $type: 'date' } },
      [
        { $set: { owed: { $concatArrays: ['$refused.changes', '$owed'] } } },
        { $set: { owedSince: { $first: '$owed.at' } } },
        { $unset: 'refused' },
      ],
      { updatePipeline: true },
    );
    await this.resume(provider);
    await this.outbox.add(events.reportsChanged, {}, 1);
  }

  @On(events.credentialsSaved, 'resume-reports')
  async followCredentials({ data: { kind } }: EventOf<typeof events.credentialsSaved>): Promise<void> {
    if (kind !== 'indeed-apply') await this.resume(kind);
  }

  @Performs(sendReports)
  async send(task: Task<typeof sendReports>): Promise<void> {
    const { provider, turn } = task.payload;
    const _id = senderIdOf(provider);
    const busyUntil = new Date(Date.now() + BUSY_MS);
    const sender = await this.senders
      .findOneAndUpdate({ _id, turn, busyUntil: { $not: { $gt: new Date() } } }, { busyUntil })
      .lean();
    if (!sender) {
      if (!(await this.senders.exists({ _id, turn }))) return;
      return task.finish(() =>
        this.tasks.schedule(sendReports, task.payload, new Date(Date.now() + WAIT_FOR_OTHER_MS)),
      );
    }

    try {
      const size = Math.min(this.reporters.of(provider)?.batchSize ?? 1, sender.batchSize ?? Infinity);
      const batch = await this.followed.find(owedTo(provider)).sort({ owedSince: 1 }).limit(size).lean();
      const outcome = await this.deliver(provider, batch).catch(asProviderError);
      await task.finish(async () => {
        if (outcome instanceof ProviderError) await this.fail(provider, sender, batch, outcome);
        else await this.advance(provider, batch, outcome, size * 2);
        await this.senders.updateOne({ _id, busyUntil }, { $unset: { busyUntil: 1 } });
        await this.outbox.add(events.reportsChanged, {}, turn);
      });
    } finally {
      await this.senders.updateOne({ _id, busyUntil }, { $unset: { busyUntil: 1 } });
    }
  }

  private async deliver(provider: ReportedProvider, batch: FollowedRecord[]): Promise<Refusals> {
    const reports = batch.flatMap(({ externalId, owed: [first] }) => (first ? { externalId, ...first } : []));
    if (reports.length === 0) return new Map();
    const reporter = this.reporters.of(provider);
    if (!reporter) throw new Error(`Nothing reports to ${provider}`);
    return reporter.send(reports);
  }

  private async fail(
    provider: ReportedProvider,
    { _id, failures = 0 }: SenderRecord,
    batch: FollowedRecord[],
    error: ProviderError,
  ): Promise<void> {
    if (error.failure === 'refused') {
      const culprits = batch.length === 1 ? batch : [];
      const refusals = new Map(culprits.map(({ externalId }) => [externalId, error.message]));
      return this.advance(provider, culprits, refusals, Math.ceil(batch.length / 2));
    }
    const failure = failedWith(error, failures + 1, new Date());
    const batchSize = error.failure === 'unreachable' ? Math.ceil(batch.length / 2) : undefined;
    await this.senders.updateOne({ _id }, { failure, failures: failures + 1, batchSize });
    await this.schedule(provider, new Date(failure.retryAt ?? Date.now() + RECHECK_CREDENTIALS_MS));
  }

  private async advance(
    provider: ReportedProvider,
    batch: FollowedRecord[],
    refusals: Refusals,
    batchSize: number,
  ): Promise<void> {
    let sent = 0;
    for (const { _id, externalId, owed } of batch) {
      const record = await this.followed.findById(_id);
      const [change] = owed;
      if (!record || !change) continue;
      const detail = refusals.get(externalId);
      // A retry may have put earlier changes before this one meanwhile, and they can no longer go.
      const rest = record.owed.filter(({ at }) => at > change.at);
      const changes = [
        ...(record.refused?.changes ?? []),
        ...record.owed.filter(({ at }) => at <= change.at),
      ];
      const refused = detail === undefined ? undefined : { changes, detail, at: new Date() };
      await record.set({ owed: rest, owedSince: rest[0]?.at, refused }).save();
      if (!refused) sent += 1;
    }
    await this.senders.updateOne(
      { _id: senderIdOf(provider) },
      {
        $set: { batchSize, ...(sent > 0 && { lastSentAt: new Date() }) },
        $inc: { sent },
        $unset: { failure: 1, failures: 1, dueAt: 1 },
      },
    );
    if (await this.followed.exists(owedTo(provider))) await this.schedule(provider);
  }

  /** Supersedes whatever task the sender had. */
  private async schedule(provider: ReportedProvider, dueAt = new Date()): Promise<void> {
    const { turn } = await this.senders
      .findByIdAndUpdate(
        senderIdOf(provider),
        { dueAt, $inc: { turn: 1 } },
        { upsert: true, returnDocument: 'after' },
      )
      .lean();
    await this.tasks.schedule(sendReports, { provider, turn }, dueAt);
  }
}
