import { events, LIMITS, type AccountNotice } from '@muster/contracts';
import { Nested, newId, Transactions, unscopedCollection } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { derivedToken, digestOf, settings, withContext } from '@muster/server/runtime';
import { HOUR_MS, MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import type { UserRecord } from '../accounts/user';

type Kind = AccountNotice['kind'];
type LinkKind = Extract<Kind, 'verify-email' | 'reset-password'>;

/** A mail that a user is owed about their account, and the link in it if it has one. */
interface NoticeRecord extends Omit<AccountNotice, 'link'> {
  _id: string;
  userId: string;
  tokenDigest?: string;
  createdAt: Date;
  expiresAt: Date;
}

export const noticeCollection = unscopedCollection<NoticeRecord>('account_notices', {
  fields: {
    kind: String,
    userId: String,
    to: Nested,
    language: String,
    newEmail: String,
    tokenDigest: String,
    createdAt: Date,
    expiresAt: Date,
  },
  indexes: [
    [{ tokenDigest: 1 }, { sparse: true }],
    [{ userId: 1, kind: 1 }],
    [{ expiresAt: 1 }, { expireAfterSeconds: 0 }],
  ],
});

/** Earlier links stay valid, so someone who uses up the allowance does not keep its owner from a reset. */
const NOTICES_AN_HOUR = 3;

const lifetimeOf = (kind: Kind): number =>
  kind === 'reset-password' ? LIMITS.resetLinkMinutes * MINUTE_MS : 72 * HOUR_MS;
const hasLink = (kind: Kind): kind is LinkKind => kind === 'verify-email' || kind === 'reset-password';

@Injectable()
export class Notices {
  constructor(
    @InjectModel(noticeCollection.name) private readonly notices: Model<NoticeRecord>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly accounts: Accounts,
  ) {}

  /** Call it in the transaction of the change that it tells of. */
  async send(kind: Kind, user: UserRecord, details: Pick<NoticeRecord, 'newEmail'> = {}): Promise<void> {
    const { firstName, lastName, email } = user;
    const noticeId = newId();
    await this.notices.create({
      _id: noticeId,
      kind,
      userId: user._id,
      to: { firstName, lastName, email },
      language: user.preferences.preferences?.language ?? 'en',
      tokenDigest: hasLink(kind) ? digestOf(derivedToken(noticeId)) : undefined,
      createdAt: new Date(),
      expiresAt: new Date(Date.now() + lifetimeOf(kind)),
      ...details,
    });
    // The account outlives its company, and so must its mail.
    await withContext({ companyId: null }, () => this.outbox.add(events.noticeOwed, { noticeId }, 1));
  }

  /** False when the user has had enough of these for now. */
  sendUnlessFlooding(
    kind: Kind,
    user: UserRecord,
    details: Pick<NoticeRecord, 'newEmail'> = {},
  ): Promise<boolean> {
    return this.transactions.run(async () => {
      // Writing to the user makes requests that arrive together take turns.
      await this.accounts.update(user._id, { lastNoticeId: newId() });
      const recent = await this.notices.countDocuments({
        userId: user._id,
        kind,
        createdAt: { $gt: new Date(Date.now() - HOUR_MS) },
      });
      if (recent >= NOTICES_AN_HOUR) return false;
      await this.send(kind, user, details);
      return true;
    });
  }

  /** Gives the link's user, and ends it with all others of its kind. Call it in a transaction. */
  async useLink(kind: LinkKind, token: string): Promise<string | undefined> {
    const notice = await this.notices
      .findOne({ kind, tokenDigest: digestOf(token), expiresAt: { $gt: new Date() } })
      .lean();
    if (notice) await this.endLinks(notice.userId, [kind]);
    return notice?.userId;
  }

  async endLinks(userId: string, kinds: LinkKind[]): Promise<void> {
    await this.notices.deleteMany({ userId, kind: { $in: kinds } });
  }

  async find(noticeId: string): Promise<AccountNotice | null> {
    const notice = await this.notices.findOne({ _id: noticeId, expiresAt: { $gt: new Date() } }).lean();
    if (!notice || !hasLink(notice.kind)) return notice;
    return { ...notice, link: `${settings().PUBLIC_URL}/${notice.kind}/${derivedToken(noticeId)}` };
  }
}
