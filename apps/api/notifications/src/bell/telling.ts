import { calls, isTestSource, type ApplicantStatus, type Subscriber } from '@muster/contracts';
import { acrossCompanies, newId, Transactions } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { asCompany, Loop, withContext } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dispatches } from '../digests/dispatches';
import { Bell } from './bell';
import {
  CHANNELS,
  happeningCollection,
  notificationCollection,
  type Happening,
  type HappeningRecord,
  type NotificationRecord,
} from './news';
import { addresseesOf, groupOf } from './rules';

const BATCH_SIZE = 200;

/** The present status of each applicant who still exists. A test applicant is no news. */
type Standing = Map<string, ApplicantStatus>;

const applicantIdsOf = (records: { applicantId?: string }[]): string[] => [
  ...new Set(records.flatMap(({ applicantId }) => applicantId ?? [])),
];

/** Of an applicant's moves, only the latest is news, and only while it holds. */
function stillNews(batch: HappeningRecord[], standing: Standing): (HappeningRecord & Happening)[] {
  const holding = batch
    .filter((one): one is HappeningRecord & Happening => one.kind !== 'presence')
    .filter(({ applicantId }) => !applicantId || standing.has(applicantId))
    .filter(({ applicantId = '', status }) => !status || standing.get(applicantId) === status);
  return [...new Map(holding.map((one) => [one.status ? one.applicantId : one._id, one])).values()];
}

/** Turns happenings into members' notifications. Companies take turns, so one's bulk action delays no other. */
@Injectable()
export class Telling implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Telling members', 1000, () => this.tellAll());

  constructor(
    @InjectModel(happeningCollection.name) private readonly happenings: Model<HappeningRecord>,
    @InjectModel(notificationCollection.name) private readonly notifications: Model<NotificationRecord>,
    private readonly bell: Bell,
    private readonly dispatches: Dispatches,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async tellAll(): Promise<void> {
    const failures: unknown[] = [];
    for (const companyId of await acrossCompanies(() => this.happenings.distinct('companyId')))
      await asCompany(companyId, () => this.tellNext()).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  private async tellNext(): Promise<void> {
    const batch = await this.happenings.find().sort('_id').limit(BATCH_SIZE).lean();
    // Fresh news that shares a mail with overdue news is held with it.
    const isOverdue = batch.some((one) => one.isOverdue) || undefined;
    await withContext({ isOverdue }, () => this.tell(batch));
    if (batch.length === BATCH_SIZE) this.loop.wake();
  }

  private async tell(batch: HappeningRecord[]): Promise<void> {
    const [members, applicants] = await Promise.all([
      this.rpc.ask(calls.auth.listSubscribers, {}),
      this.rpc.ask(calls.applicants.findApplicants, { applicantIds: applicantIdsOf(batch) }),
    ]);
    const standing: Standing = new Map(
      applicants
        .filter(({ source }) => !isTestSource(source))
        .map(({ _id, status }) => [_id, status.current]),
    );
    const news = stillNews(batch, standing);
    const records = await this.recordsOf(news, members);

    await this.transactions.run(async () => {
      const { deletedCount } = await this.happenings.deleteMany({
        _id: { $in: batch.map(({ _id }) => _id) },
      });
      if (deletedCount < batch.length) throw new Error('Another replica has told this batch');
      const changed = await this.followApplicants(batch, standing);
      await this.notifications.insertMany(records, { lean: true });
      await this.bell.announce([...changed, ...records.map(({ userId }) => userId)]);
      for (const member of members)
        for (const channel of CHANNELS) {
          const owed = records.filter((record) => record.userId === member._id && record[channel]);
          if (owed.length > 0) await this.dispatches.owe(member, channel, owed.length);
        }
    });
  }

  private async recordsOf(
    news: (HappeningRecord & Happening)[],
    members: Subscriber[],
  ): Promise<NotificationRecord[]> {
    const teams = new Map<string | undefined, string[]>();
    for (const jobId of new Set(news.flatMap((one) => one.jobId ?? [])))
      teams.set(jobId, (await this.rpc.ask(calls.jobs.findJob, { jobId }))?.hiringTeam ?? []);
    return news.flatMap((happening) => {
      const { actorId, named, isOverdue, ...shared } = happening;
      return addresseesOf(happening, members, teams.get(happening.jobId) ?? []).map(
        ({ member, channels }) => ({
          ...shared,
          ...channels,
          _id: newId(),
          userId: member._id,
          group: groupOf(happening),
          readAt: 0,
          isHidden: false,
        }),
      );
    });
  }

  /** Hides the deleted, shows the restored, and drops unread moves that others have overtaken. Gives whom that affects. */
  private async followApplicants(batch: HappeningRecord[], standing: Standing): Promise<string[]> {
    const affected: string[] = [];
    const cameOrWent = applicantIdsOf(batch.filter(({ kind }) => kind === 'presence'));
    for (const isHidden of cameOrWent.length > 0 ? [true, false] : []) {
      const filter = { applicantId: { $in: cameOrWent.filter((id) => standing.has(id) !== isHidden) } };
      affected.push(...(await this.notifications.distinct('userId', filter)));
      await this.notifications.updateMany(filter, { isHidden });
    }
    const moved = applicantIdsOf(
      batch.filter(({ applicantId = '', status }) => status && standing.get(applicantId) === status),
    );
    if (moved.length > 0) {
      const overtaken = { applicantId: { $in: moved }, kind: 'status', readAt: 0 } as const;
      affected.push(...(await this.notifications.distinct('userId', overtaken)));
      await this.notifications.deleteMany(overtaken);
    }
    return affected;
  }
}
