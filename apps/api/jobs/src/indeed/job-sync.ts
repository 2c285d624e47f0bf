import { Performs, type Task } from '@muster/server/tasks';
import { DAY_MS, HOUR_MS } from '@muster/time';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Advert } from '../channels/advert';
import { indeed } from '../channels/indeed';
import { Postings } from '../postings/postings';
import { Credentials } from '../providers/credentials';
import { asProviderError, ProviderError } from '../providers/provider-error';
import { Publishers, type Placement, type Publisher } from '../providers/publisher';
import { syncIndeed } from './connection';
import { Connections } from './connections';
import { IndeedGraphql } from './graphql';
import { expirePosting, expiryOf, postingOf, upsertPosting } from './protocol';

const PERIOD_MS = { hourly: HOUR_MS, daily: DAY_MS };

/** Pushes jobs through Indeed's Job Sync API. */
@Injectable()
export class JobSync implements Publisher, OnModuleInit {
  readonly board = indeed.id;
  readonly upserts = true;
  readonly takesDrafts = false;
  readonly sellsPostings = false;

  constructor(
    private readonly publishers: Publishers,
    private readonly postings: Postings,
    private readonly connections: Connections,
    private readonly credentials: Credentials,
    private readonly graphql: IndeedGraphql,
  ) {}

  onModuleInit(): void {
    this.publishers.add(this);
  }

  async isOn(): Promise<boolean> {
    const { grant, jobPostingsEnabled } = await this.connections.current();
    return grant !== undefined && jobPostingsEnabled;
  }

  /** At fixed times, so that a job which is edited often is not put off again and again. */
  async nextUpdateAt(now: Date): Promise<Date | undefined> {
    const { autoSync, syncFrequency } = await this.connections.current();
    if (!autoSync) return undefined;
    if (syncFrequency === 'realtime') return now;
    const period = PERIOD_MS[syncFrequency];
    return new Date((Math.floor(now.getTime() / period) + 1) * period);
  }

  async put(advert: Advert, known: Placement | undefined): Promise<Placement> {
    const sourceName = await this.connections.sourceName(advert.company.name);
    const { id: applyToken } = await this.credentials.describe('indeed-apply');
    const outcome = await this.graphql.run(upsertPosting, postingOf(advert, sourceName, applyToken));
    if (outcome.result === undefined) throw outcome.error;
    // With an id beside the errors, Indeed may hold the job.
    if (outcome.error) throw new ProviderError('unreachable', outcome.error.message);
    // Another app's credentials make a second posting. Indeed may not let this app end the first.
    if (known && known.externalId !== outcome.result) await this.remove(known).catch(asProviderError);
    await this.connections.noteSync();
    return { externalId: outcome.result, isLive: true };
  }

  async remove({ externalId }: Placement): Promise<void> {
    const { error } = await this.graphql.run(expirePosting, expiryOf(externalId));
    if (error) throw error;
    await this.connections.noteSync();
  }

  @Performs(syncIndeed)
  followConnection({ payload }: Task<typeof syncIndeed>): Promise<void> {
    return this.postings.followAll(this.board, payload);
  }
}
