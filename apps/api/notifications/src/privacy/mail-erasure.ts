import { events, type ErasureOrder } from '@muster/contracts';
import { ApplicantErasure, Erases, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { FileStore } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { attachmentCollection, type AttachmentRecord } from '../conversations/attachments';
import { conversationCollection, type ConversationRecord } from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { messageCollection, type AttachedFile, type MessageRecord } from '../conversations/message';
import { head, isPersonal, takeIn } from '../conversations/summary';
import { trayCollection, type TrayRecord } from '../incoming/tray';
import { mailingCollection, type MailingRecord } from '../outgoing/mailings';

const BATCH_SIZE = 100;

interface Holder {
  _id: string;
  attachments: AttachedFile[];
}

/** Erases mail with its files, for a person or for its age. */
@Injectable()
export class MailErasure {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    @InjectModel(trayCollection.name) private readonly tray: Model<TrayRecord>,
    @InjectModel(mailingCollection.name) private readonly mailings: Model<MailingRecord>,
    @InjectModel(attachmentCollection.name) private readonly attachments: Model<AttachmentRecord>,
    @InjectModel(conversationCollection.name) private readonly summaries: Model<ConversationRecord>,
    private readonly conversations: Conversations,
    private readonly erased: ApplicantErasure,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Erases()
  async ofPeople({ applicantIds, people }: ErasureOrder): Promise<void> {
    const theirs = { applicantId: { $in: applicantIds } };
    if (people.length > 0) {
      // Mail was also sent to the addresses that they had before. Whoever wrote in may be someone else.
      const earlier = await this.messages.distinct('address', { ...theirs, direction: 'out' });
      const addresses = [...people.map(({ email }) => email), ...earlier].filter(Boolean);
      while (await this.fromTray({ address: { $in: addresses } }));
    }
    for (const mailing of await this.mailings
      .find({ applicantIds: { $in: applicantIds } })
      .select('applicantIds attachments')
      .lean())
      if (await this.erased.areAllErased(mailing.applicantIds)) await this.eraseMailing(mailing);
    for (;;) {
      const batch = await this.messages.find(theirs).select('attachments').limit(BATCH_SIZE).lean();
      if (batch.length === 0) return;
      await this.removeFiles(batch);
      await this.messages.deleteMany({ _id: { $in: batch.map(({ _id }) => _id) } });
    }
  }

  /** One batch. Says whether there was any. */
  async fromTray(filter: QueryFilter<TrayRecord>): Promise<boolean> {
    const batch = await this.tray.find(filter).select('attachments').limit(BATCH_SIZE).lean();
    if (batch.length === 0) return false;
    await this.removeFiles(batch);
    await this.transactions.run(async () => {
      await this.tray.deleteMany({ _id: { $in: batch.map(({ _id }) => _id) } });
      await this.outbox.add(events.trayChanged, { hasGrown: false }, 0);
    });
    return true;
  }

  /** One batch, whose conversations go on without it. Says whether there was any. */
  async fromConversations(filter: QueryFilter<MessageRecord>): Promise<boolean> {
    const batch = await this.messages.find(filter).select('applicantId attachments').limit(BATCH_SIZE).lean();
    await this.removeFiles(batch);
    await this.transactions.run(async () => {
      await this.messages.deleteMany({ _id: { $in: batch.map(({ _id }) => _id) } });
      for (const applicantId of new Set(batch.map((message) => message.applicantId)))
        await this.summarise(applicantId);
    });
    return batch.length > 0;
  }

  /** Those begun before a time, of which no message is left. */
  async emptyMailings(before: Date): Promise<void> {
    // An id begins with the second in which it was made.
    const firstId = Math.floor(before.getTime() / 1000)
      .toString(16)
      .padStart(8, '0');
    for (const mailing of await this.mailings
      .find({ _id: { $lt: firstId } })
      .select('attachments')
      .lean())
      if (!(await this.messages.exists({ mailingId: { $eq: mailing._id, $exists: true } })))
        await this.eraseMailing(mailing);
  }

  private async eraseMailing(mailing: Holder): Promise<void> {
    await this.removeFiles([mailing]);
    await this.mailings.deleteOne({ _id: mailing._id });
  }

  /** Files go before the records that name them. One that was also sent to someone else stays. */
  private async removeFiles(holders: Holder[]): Promise<void> {
    const ids = holders.map(({ _id }) => _id);
    const named = holders.flatMap(({ attachments }) => attachments.map(({ _id }) => _id));
    // A candidate's reply page owns its files by the id of the mail that linked to it.
    const records = [
      ...(await this.attachments.find({ _id: { $in: named } }).lean()),
      ...(await this.attachments.find({ owner: { $in: ids }, state: 'loose' }).lean()),
    ];
    for (const { _id, file } of records) {
      const ofOthers = { 'attachments._id': _id, _id: { $nin: ids } };
      if ((await this.messages.exists(ofOthers)) ?? (await this.mailings.exists(ofOthers))) continue;
      await this.files.remove(file.key);
      await this.attachments.deleteOne({ _id });
    }
  }

  /** Its preview and the words by which it is searched came from the messages that have gone. */
  private async summarise(applicantId: string): Promise<void> {
    const conversation = await this.summaries.findById(applicantId);
    if (!conversation) return;
    const left = await this.messages.find({ applicantId }).sort('createdAt _id').lean();
    const { applicantName, jobId, jobTitle, email, unread } = conversation;
    const received = left.filter((message) => message.direction === 'in' && isPersonal(message));
    conversation.set({ words: [], isActive: false, unread: Math.min(unread, received.length) });
    head(conversation, { applicantName, jobId, jobTitle, email });
    for (const message of left) takeIn(conversation, message);
    await this.conversations.save(conversation);
    if (left.length === 0 && !conversation.isBlocked) await conversation.deleteOne();
  }
}
