import {
  api,
  calls,
  type IndeedIntegration,
  type IndeedSettings,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { indeed } from '../channels/indeed';
import { postingCollection, type PostingRecord } from '../postings/posting';
import { refuse } from '../providers/provider-error';
import { Sending } from '../reports/sending';
import { Authorizing } from './authorizing';
import { syncIndeed } from './connection';
import { Connections } from './connections';
import { redirectUrl } from './protocol';
import { Refreshing } from './refreshing';

const { get, saveSettings, authUrl, complete, completeByQuery, refreshToken, disconnect, sync } = api.indeed;

type Changed = ReplyOf<typeof saveSettings>;

const CONNECTED = 'Indeed integration completed successfully!';

@Controller()
export class IndeedController {
  constructor(
    @InjectModel(postingCollection.name) private readonly postings: Model<PostingRecord>,
    private readonly connections: Connections,
    private readonly authorizing: Authorizing,
    private readonly refreshing: Refreshing,
    private readonly sending: Sending,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  @Handles(get)
  async get(): Promise<ReplyOf<typeof get>> {
    const board = indeed.id;
    const [integration, held, failed, next] = await Promise.all([
      this.connections.present(),
      this.postings.countDocuments({ board, fingerprint: { $ne: null } }),
      this.postings.countDocuments({ board, failure: { $ne: null } }),
      this.postings
        .findOne({ board, dueAt: { $gt: new Date() } })
        .sort({ dueAt: 1 })
        .lean(),
    ]);
    const postings = { held, failed, nextUpdateAt: next?.dueAt?.toISOString() };
    return { data: { ...integration, redirectUrl: redirectUrl(), postings } };
  }

  @Handles(saveSettings)
  async saveSettings({ body }: RequestOf<typeof saveSettings>): Promise<Changed> {
    return { message: 'Indeed settings updated successfully', data: await this.save(body) };
  }

  @Handles(authUrl)
  async authUrl({ caller }: RequestOf<typeof authUrl>): Promise<ReplyOf<typeof authUrl>> {
    return { url: await this.authorizing.begin(caller.userId).catch(refuse) };
  }

  @Handles(complete)
  async complete({ caller, body }: RequestOf<typeof complete>): Promise<Changed> {
    await this.authorizing.complete(caller.userId, body).catch(refuse);
    return this.saying(CONNECTED);
  }

  @Handles(completeByQuery)
  async completeByQuery({ caller, query }: RequestOf<typeof completeByQuery>): Promise<Changed> {
    await this.authorizing.complete(caller.userId, query).catch(refuse);
    return this.saying(CONNECTED);
  }

  @Handles(refreshToken)
  async refreshToken(): Promise<Changed> {
    await this.refreshing.refresh().catch(refuse);
    return this.saying('Indeed token refreshed successfully');
  }

  @Handles(disconnect)
  async disconnect(): Promise<Changed> {
    await this.connections.change({ $unset: { grant: 1 } });
    return this.saying('Indeed integration disconnected successfully');
  }

  @Handles(sync)
  async sync(): Promise<Changed> {
    found((await this.connections.current()).grant, 'INDEED_NOT_CONNECTED');
    await this.transactions.run(async () => {
      await this.tasks.schedule(syncIndeed, { resendsAll: true });
      await this.sending.resume('indeed');
    });
    return this.saying('Your jobs are being sent to Indeed');
  }

  @Answers(calls.jobs.getIndeedIntegration)
  present(): Promise<IndeedIntegration> {
    return this.connections.present();
  }

  @Answers(calls.jobs.saveIndeedIntegration)
  async save(changes: Partial<IndeedSettings>): Promise<IndeedIntegration> {
    await this.connections.saveSettings(changes);
    return this.connections.present();
  }

  private async saying(message: string): Promise<Changed> {
    return { message, data: await this.connections.present() };
  }
}
