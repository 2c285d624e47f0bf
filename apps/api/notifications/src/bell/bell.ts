import { events, type NewsKind } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Details } from './details';
import { notificationCollection, type NotificationRecord } from './news';

/** Changes to notifications that have been made. */
@Injectable()
export class Bell {
  constructor(
    @InjectModel(notificationCollection.name) private readonly notifications: Model<NotificationRecord>,
    private readonly details: Details,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** Refreshes the members' open pages. Call it in a transaction. */
  async announce(userIds: string[]): Promise<void> {
    for (const recipientId of new Set(userIds)) await this.outbox.add(events.bellChanged, { recipientId }, 0);
  }

  /** Each id stands for its group up to itself. */
  async markRead(userId: string, ids?: string[]): Promise<void> {
    const unread = { userId, isHidden: false, readAt: 0 };
    const latest = ids && (await this.notifications.find({ ...unread, _id: { $in: ids } }).lean());
    if (latest?.length === 0) return;
    const chosen = latest && { $or: latest.map(({ group, at }) => ({ group, at: { $lte: at } })) };
    // Outside the transaction, which would hold up a bulk action that is adding to the same groups.
    await this.notifications.updateMany({ ...unread, ...chosen }, { readAt: Date.now() });
    await this.transactions.run(() => this.announce([userId]));
  }

  async markRepliesRead(userId: string, applicantId: string): Promise<void> {
    const replies = { userId, applicantId, kind: 'reply', readAt: 0 } as const;
    const { modifiedCount } = await this.notifications.updateMany(replies, { readAt: Date.now() });
    if (modifiedCount > 0) await this.transactions.run(() => this.announce([userId]));
  }

  async dropSettled(applicantId: string, kinds: NewsKind[]): Promise<void> {
    const settled: NotificationRecord[] = [];
    for (const record of await this.notifications
      .find({ applicantId, kind: { $in: kinds }, isHidden: false })
      .lean())
      if (!(await this.details.of(record))) settled.push(record);
    await this.drop(settled);
  }

  async drop(records: NotificationRecord[]): Promise<void> {
    if (records.length === 0) return;
    await this.transactions.run(async () => {
      await this.notifications.deleteMany({ _id: { $in: records.map(({ _id }) => _id) } });
      await this.announce(records.map(({ userId }) => userId));
    });
  }
}
