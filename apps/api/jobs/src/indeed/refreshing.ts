import { setTimeout as sleep } from 'node:timers/promises';
import { events } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentCompanyId, found, Refusal, seal, unseal } from '@muster/server/runtime';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { DAY_MS, HOUR_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Credentials } from '../providers/credentials';
import { asProviderError, ProviderError } from '../providers/provider-error';
import { connectionCollection, keepIndeedAlive, type ConnectionRecord, type Grant } from './connection';
import { Connections } from './connections';
import { appOf, DeadGrant, requestTokens } from './tokens';

/** A refresh token lasts 60 days, so this leaves weeks for an outage. */
const KEEP_ALIVE_MS = 7 * DAY_MS;
/** Longer than a call to Indeed. */
const BUSY_MS = 30_000;
/** Beyond the time-out of one call. */
const WAIT_FOR_OTHER_MS = 12_000;
const POLL_MS = 100;

/** One refresh at a time across all replicas: where Indeed rotates the token, a second use of it would end the grant. */
@Injectable()
export class Refreshing {
  constructor(
    @InjectModel(connectionCollection.name) private readonly records: Model<ConnectionRecord>,
    private readonly connections: Connections,
    private readonly credentials: Credentials,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
  ) {}

  /** A refresh by another process meanwhile counts as this one. */
  async refresh(): Promise<void> {
    const deadline = Date.now() + WAIT_FOR_OTHER_MS;
    const { sealedAccessToken } = await this.livingGrant();
    while (Date.now() < deadline) {
      const grant = await this.livingGrant();
      if (grant.sealedAccessToken !== sealedAccessToken) return;
      const busyUntil = new Date(Date.now() + BUSY_MS);
      const { matchedCount } = await this.records.updateOne(
        {
          'grant.sealedAccessToken': sealedAccessToken,
          'grant.isDead': { $ne: true },
          'grant.busyUntil': { $not: { $gt: new Date() } },
        },
        { 'grant.busyUntil': busyUntil },
      );
      if (matchedCount)
        return this.exchange(grant).finally(() =>
          this.records
            .updateOne({ 'grant.busyUntil': busyUntil }, { $unset: { 'grant.busyUntil': 1 } })
            .exec(),
        );
      await sleep(POLL_MS);
    }
    throw new ProviderError('unreachable', 'Indeed has not yet answered an earlier refresh');
  }

  /** Call it in a transaction. */
  planNext(grantId: string, delay = KEEP_ALIVE_MS): Promise<void> {
    return this.tasks.schedule(keepIndeedAlive, { grantId }, new Date(Date.now() + delay));
  }

  @Performs(keepIndeedAlive)
  async keepAlive(task: Task<typeof keepIndeedAlive>): Promise<void> {
    const { grant } = await this.connections.current();
    if (grant?.id !== task.payload.grantId || grant.isDead) return;
    // After a refusal, the task's next attempt finds the grant dead or gone.
    const failure = await this.refresh().catch(asProviderError);
    await task.finish(() => this.planNext(grant.id, failure ? HOUR_MS : KEEP_ALIVE_MS));
  }

  private async livingGrant(): Promise<Grant> {
    const grant = found((await this.connections.current()).grant, 'INDEED_NOT_CONNECTED');
    if (grant.isDead) throw new Refusal('INDEED_RECONNECT');
    return grant;
  }

  private async exchange({ id, employerId, sealedRefreshToken }: Grant): Promise<void> {
    const companyId = currentCompanyId();
    const tokens = await requestTokens(await appOf(this.credentials), {
      grant_type: 'refresh_token',
      refresh_token: unseal(sealedRefreshToken, companyId),
      ...(employerId && { employer: employerId }),
    }).catch(async (error: unknown) => {
      if (error instanceof ProviderError && error.failure === 'credentials')
        await this.store(id, { 'grant.isAppRefused': true });
      if (!(error instanceof DeadGrant)) throw error;
      await this.store(id, { 'grant.isDead': true });
      throw new Refusal('INDEED_RECONNECT');
    });
    await this.store(id, {
      'grant.sealedAccessToken': seal(tokens.access_token, companyId),
      'grant.sealedRefreshToken': tokens.refresh_token
        ? seal(tokens.refresh_token, companyId)
        : sealedRefreshToken,
      'grant.expiresAt': new Date(Date.now() + tokens.expires_in * 1000),
      'grant.isAppRefused': false,
    });
  }

  /** Nothing is stored if the account was disconnected, or connected anew, meanwhile. */
  private store(grantId: string, changes: Record<`grant.${string}`, unknown>): Promise<void> {
    return this.transactions.run(async () => {
      await this.records.updateOne({ 'grant.id': grantId }, { $set: changes });
      await this.outbox.add(events.boardsChanged, {}, 1);
    });
  }
}
