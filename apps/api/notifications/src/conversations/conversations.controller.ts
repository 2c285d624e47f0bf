import {
  api,
  calls,
  type ApplicantRow,
  type ConversationView,
  type InputOf,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Bell } from '../bell/bell';
import { trayCollection, type TrayRecord } from '../incoming/tray';
import { Attachments } from './attachments';
import {
  conversationCollection,
  presentConversation,
  wordsIn,
  type ConversationRecord,
} from './conversation';
import { Conversations } from './conversations';
import {
  messageCollection,
  presentAttachment,
  presentMessage,
  UNDELIVERED,
  WAITING,
  type MessageRecord,
} from './message';

const { list, count, get, change, listMessages, clear, attach } = api.messages;

const COUNT_LIMIT = 1000;

const VIEWS: Record<ConversationView, QueryFilter<ConversationRecord>> = {
  active: { isActive: true },
  unread: { unread: { $gt: 0 } },
  failed: { failed: { $gt: 0 } },
  scheduled: { scheduled: { $gt: 0 } },
  blocked: { isBlocked: true },
  all: {},
};

@Controller()
export class ConversationsController {
  constructor(
    @InjectModel(conversationCollection.name) private readonly records: Model<ConversationRecord>,
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    @InjectModel(trayCollection.name) private readonly tray: Model<TrayRecord>,
    private readonly conversations: Conversations,
    private readonly bell: Bell,
    private readonly attachments: Attachments,
    private readonly transactions: Transactions,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  @Answers(calls.notifications.inTouch)
  inTouch({ applicantIds }: InputOf<typeof calls.notifications.inTouch>): Promise<string[]> {
    return this.records.distinct('_id', { _id: { $in: applicantIds } });
  }

  @Handles(list)
  list({ query }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    const { view, search } = query;
    // Words hold only letters and digits. MongoDB looks up the first, so that should be the rarest.
    const starts = wordsIn(search ?? '')
      .sort((one, other) => other.length - one.length)
      .map((word) => new RegExp(`^${word}`));
    return findPage(this.records, query, {
      filter: {
        ...VIEWS[search && view === 'active' ? 'all' : view],
        isDeleted: false,
        ...(search && { words: { $all: starts } }),
      },
      order: { field: 'lastAt', direction: -1 },
      select: '-words',
      countLimit: COUNT_LIMIT,
      present: presentConversation,
    });
  }

  @Handles(count)
  async count({ caller }: RequestOf<typeof count>): Promise<ReplyOf<typeof count>> {
    const [unread, failed, tray] = await Promise.all([
      this.records.countDocuments({ ...VIEWS.unread, isDeleted: false }),
      this.records.countDocuments({ ...VIEWS.failed, isDeleted: false }),
      caller.role === 'hiring_manager' ? 0 : this.tray.countDocuments(),
    ]);
    return { data: { unread, failed, tray } };
  }

  @Handles(get)
  async get({ params }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    const conversation = await this.conversations.with(await this.applicant(params));
    return { data: presentConversation(conversation.toObject()) };
  }

  @Handles(change)
  async change({
    params,
    body: { isRead, isBlocked },
    caller,
  }: RequestOf<typeof change>): Promise<ReplyOf<typeof change>> {
    const answer = await this.revise(params, ({ unread }) => ({
      ...(isRead !== undefined && { unread: isRead ? 0 : Math.max(1, unread) }),
      ...(isRead === false && { isActive: true }),
      ...(isBlocked !== undefined && { isBlocked }),
    }));
    if (isRead) await this.bell.markRepliesRead(caller.userId, params.applicantId);
    return answer;
  }

  @Handles(clear)
  clear({ params }: RequestOf<typeof clear>): Promise<ReplyOf<typeof clear>> {
    return this.revise(params, () => ({ clearedAt: new Date(), unread: 0 }));
  }

  @Handles(listMessages)
  async listMessages({
    params,
    query,
  }: RequestOf<typeof listMessages>): Promise<ReplyOf<typeof listMessages>> {
    const { _id: applicantId, clearedAt } = await this.conversations.with(await this.applicant(params));
    const inSight = [{ createdAt: { $gt: clearedAt } }, { status: { $in: [...WAITING, ...UNDELIVERED] } }];
    return findPage(this.messages, query, {
      filter: { applicantId, ...(clearedAt && !query.cleared && { $or: inSight }) },
      order: { field: 'createdAt', direction: -1 },
      select: '-draft',
      present: (message) => presentMessage(message, this.links),
    });
  }

  @Handles(attach)
  async attach({ file, caller }: RequestOf<typeof attach>): Promise<ReplyOf<typeof attach>> {
    return { data: presentAttachment(await this.attachments.add(file, caller.userId), this.links) };
  }

  private async applicant(params: { applicantId: string }): Promise<ApplicantRow> {
    return found(await this.rpc.ask(calls.applicants.findApplicant, params), 'APPLICANT_NOT_FOUND');
  }

  private async revise(
    params: { applicantId: string },
    changesTo: (conversation: ConversationRecord) => Partial<ConversationRecord>,
  ): Promise<ReplyOf<typeof change>> {
    const applicant = await this.applicant(params);
    return this.transactions.run(async () => {
      const conversation = await this.conversations.with(applicant);
      await this.conversations.save(conversation.set(changesTo(conversation)));
      return { data: presentConversation(conversation.toObject()) };
    });
  }
}
