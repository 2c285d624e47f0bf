import { randomBytes } from 'node:crypto';
import { LIMITS, type api, type Device, type ReplyOf, type SessionCookie } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { derivedToken, digestOf, found, Refusal, SessionCache, Signer } from '@muster/server/runtime';
import { DAY_MS, HOUR_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { asProven, presentUser, type UserRecord } from '../accounts/user';
import { withKnownAddress } from './password-checks';
import { sessionCollection, type SessionRecord } from './session';

const TOKEN_LIFETIME_MS = HOUR_MS;
/** Other tabs may still be sending the cookie that a renewal has just replaced. */
const GRACE_MS = 30_000;
/** About a week of hourly renewals. */
const REPLACED_KEPT = 200;

interface Browser {
  cookie: SessionCookie;
  device: Device;
}

function holding(
  secret: string,
  device: Device,
): Pick<SessionRecord, 'secretDigest' | 'device' | 'renewedAt' | 'expiresAt'> {
  const expiresAt = new Date(Date.now() + LIMITS.sessionDays * DAY_MS);
  return { secretDigest: digestOf(secret), device, renewedAt: new Date(), expiresAt };
}

const unexpired = (): QueryFilter<SessionRecord> => ({ expiresAt: { $gt: new Date() } });

@Injectable()
export class Sessions {
  constructor(
    @InjectModel(sessionCollection.name) private readonly sessions: Model<SessionRecord>,
    private readonly accounts: Accounts,
    private readonly transactions: Transactions,
    private readonly signer: Signer,
    private readonly cache: SessionCache,
  ) {}

  /** Call it in a transaction, with the user as they were when they proved who they are. */
  async begin(
    proven: UserRecord,
    { cookie, device }: Browser,
    connectionId?: string,
  ): Promise<ReplyOf<typeof api.sessions.login>> {
    // A known address may guess more passwords, which is not for a company's provider to grant.
    const known = connectionId ? {} : { knownAddresses: withKnownAddress(proven.knownAddresses, device) };
    // This write conflicts with a reset or an enrolment under way, so no session begins on what that replaces.
    const user = found(
      await this.accounts.updateIf(asProven(proven), { ...known, signedInAt: new Date() }),
      'INVALID_CREDENTIALS',
    );

    const secret = randomBytes(32).toString('hex');
    const session = await this.sessions.create({
      userId: user._id,
      connectionId,
      createdAt: new Date(),
      ...holding(secret, device),
    });
    cookie.replace(`${session._id}.${secret}`);
    return { token: this.tokenFor(session), user: presentUser(user) };
  }

  async renew({ cookie, device }: Browser): Promise<string> {
    const [_id = '', presented = ''] = (cookie.value ?? '').split('.');
    const presentedDigest = digestOf(presented);
    // Derived, so that a retry after a lost answer is given the same cookie.
    const next = derivedToken(`cookie after ${presented}`);

    const session =
      (await this.sessions.findOneAndUpdate(
        { _id, secretDigest: presentedDigest, ...unexpired() },
        {
          $set: holding(next, device),
          $push: { replacedDigests: { $each: [presentedDigest], $slice: -REPLACED_KEPT } },
        },
      )) ??
      (await this.sessions.findOne({
        _id,
        secretDigest: digestOf(next),
        renewedAt: { $gt: new Date(Date.now() - GRACE_MS) },
      }));
    if (session) {
      cookie.replace(`${_id}.${next}`);
      return this.tokenFor(session);
    }

    // A replaced cookie that turns up later has been copied, and either holder may be the thief.
    await this.end({ _id, replacedDigests: presentedDigest });
    throw new Refusal('UNAUTHENTICATED');
  }

  /** Gives how many there were. */
  end(filter: QueryFilter<SessionRecord>): Promise<number> {
    return this.transactions.run(async () => {
      await this.refreshAccess(filter);
      return (await this.sessions.deleteMany(filter)).deletedCount;
    });
  }

  /** Those that an identity provider vouched for must not outlast the link, or they would reach another company. */
  async endSingleSignOns(userIds: string[]): Promise<void> {
    await this.end({ userId: { $in: userIds }, connectionId: { $exists: true } });
  }

  /** Makes a change of company or role hold from the next request. Call it in the transaction of that change. */
  async refreshAccess(filter: QueryFilter<SessionRecord>): Promise<void> {
    const sessionIds = await this.sessions.distinct('_id', filter);
    this.transactions.afterCommit(() => this.cache.invalidate(sessionIds));
  }

  find(filter: Partial<Pick<SessionRecord, '_id' | 'userId'>>): Promise<SessionRecord[]> {
    return this.sessions
      .find({ ...filter, ...unexpired() })
      .sort({ renewedAt: -1 })
      .lean()
      .exec();
  }

  private tokenFor({ _id, userId }: SessionRecord): string {
    return this.signer.sign('session', { user: { id: userId }, sid: _id }, Date.now() + TOKEN_LIFETIME_MS);
  }
}
