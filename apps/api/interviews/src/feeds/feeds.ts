import { randomBytes } from 'node:crypto';
import { api, calls, events } from '@muster/contracts';
import {
  acrossCompanies,
  companyCollection,
  Transactions,
  type CompanyRecord,
} from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { apiUrl, derivedToken, digestOf } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

interface Feed extends CompanyRecord {
  userId: string;
  /** The token follows from this and a key that is not in the database. */
  seed: string;
  tokenDigest: string;
}

export const feedCollection = companyCollection<Feed>('feeds', {
  fields: { userId: String, seed: String, tokenDigest: String },
  indexes: [[{ companyId: 1, userId: 1 }, { unique: true }], [{ tokenDigest: 1 }]],
  archive: false,
});

const tokenOf = (seed: string): string => derivedToken(`feed:${seed}`);

/** A new `TOKEN_SECRET` switches every feed off. */
const isCurrent = ({ seed, tokenDigest }: Feed): boolean => digestOf(tokenOf(seed)) === tokenDigest;

/** The private addresses of members' feeds. */
@Injectable()
export class Feeds {
  constructor(
    @InjectModel(feedCollection.name) private readonly feeds: Model<Feed>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  async addressOf(userId: string): Promise<string | null> {
    const feed = await this.feeds.findOne({ userId }).lean();
    if (!feed || !isCurrent(feed)) return null;
    return apiUrl() + api.feeds.read.path.replace(':token', tokenOf(feed.seed));
  }

  async find(token: string): Promise<Feed | null> {
    const feed = await acrossCompanies(() => this.feeds.findOne({ tokenDigest: digestOf(token) }).lean());
    return feed && isCurrent(feed) ? feed : null;
  }

  renew(userId: string): Promise<void> {
    const seed = randomBytes(16).toString('hex');
    return this.transactions.run(async () => {
      await this.revoke(userId);
      await this.feeds.create({ userId, seed, tokenDigest: digestOf(tokenOf(seed)) });
    });
  }

  revoke(userId: string): Promise<void> {
    return this.transactions.run(async () => {
      await this.transactions.takeTurn(`feed of ${userId}`);
      await this.feeds.deleteOne({ userId });
      await this.outbox.add(events.availabilitySaved, {}, 0);
    });
  }

  @On(events.teamChanged, 'forget-feeds')
  async forgetThoseWhoLeft(): Promise<void> {
    await this.feeds.deleteMany({ userId: { $nin: await this.rpc.ask(calls.auth.memberIds, {}) } });
  }
}
