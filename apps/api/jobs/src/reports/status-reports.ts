import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { currentCompanyId, digestOf } from '@muster/server/runtime';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { changesIn } from './changes';
import { catchUpReports, followedCollection, type Change, type FollowedRecord } from './records';
import { Sending } from './sending';

type Application = Pick<FollowedRecord, 'applicantId' | 'jobId' | 'provider' | 'externalId' | 'appliedAt'>;

/** Notes what providers are owed. Each event reads the applicant's history, so the order of events does not matter. */
@Injectable()
export class StatusReports {
  constructor(
    @InjectModel(followedCollection.name) private readonly followed: Model<FollowedRecord>,
    private readonly sending: Sending,
    private readonly tasks: Tasks,
    private readonly rpc: Rpc,
  ) {}

  /** From now on the provider hears of this application. Call it in a transaction; a second call does nothing. */
  async begin({ applicantId, jobId, provider, externalId, appliedAt }: Application): Promise<void> {
    const _id = `${currentCompanyId()}:${provider}:${digestOf(externalId)}`;
    if (await this.followed.exists({ _id })) return;
    // The provider's clock may be ahead.
    const at = new Date(Math.min(appliedAt.getTime(), Date.now()));
    const latest: Change = { status: 'new', at };
    const start = { appliedAt: at, version: -1, position: -1, latest, owed: [latest], owedSince: at };
    await this.followed.create({ _id, applicantId, jobId, provider, externalId, ...start });
    // Events may have passed before this commits.
    await this.tasks.schedule(catchUpReports, { applicantId });
    await this.sending.wake(provider);
  }

  @Performs(catchUpReports)
  followBeginning(task: Task<typeof catchUpReports>): Promise<void> {
    return task.finish(() => this.catchUp(task.payload.applicantId));
  }

  @On(events.applicantMoved, 'report-moves', ({ from }) => from !== null)
  followMove({ data, recordVersion }: EventOf<typeof events.applicantMoved>): Promise<void> {
    return this.catchUp(data.applicantId, recordVersion);
  }

  @On(events.applicantRejected, 'report-rejections')
  followRejection({ data, recordVersion }: EventOf<typeof events.applicantRejected>): Promise<void> {
    return this.catchUp(data.applicantId, recordVersion);
  }

  @On(events.applicantRestored, 'report-restored')
  followRestoration({ data }: EventOf<typeof events.applicantRestored>): Promise<void> {
    return this.catchUp(data.applicantId);
  }

  private async catchUp(applicantId: string, version = Infinity): Promise<void> {
    const behind = await this.followed.find({ applicantId, version: { $lt: version } }).lean();
    const past = behind.length > 0 && (await this.rpc.ask(calls.applicants.outwardPast, { applicantId }));
    if (!past) return;
    for (const record of behind) {
      const changes = changesIn(past.moves, record, new Date());
      const owed = [...record.owed, ...changes];
      await this.followed.updateOne(
        { _id: record._id },
        {
          version: past.version,
          position: Math.max(record.position, past.moves.at(-1)?.position ?? -1),
          ...(changes.length > 0 && { latest: changes.at(-1), owed, owedSince: owed[0]?.at }),
        },
      );
      if (changes.length > 0) await this.sending.wake(record.provider);
    }
  }
}
