import { isDeepStrictEqual } from 'node:util';
import { calls, rebuildSteps, type RebuildPlace, type Rebuilt } from '@muster/contracts';
import { idsIn, nextIds, Transactions } from '@muster/server/database';
import { Answers, Rpc } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  conversationCollection,
  headingOf,
  type ConversationRecord,
  type Heading,
} from '../conversations/conversation';
import { Conversations } from '../conversations/conversations';
import { messageCollection, UNDELIVERED, type MessageRecord } from '../conversations/message';
import { head, summarise, takeIn, type ConversationDocument } from '../conversations/summary';

/** `messages` are all of the conversation's, the oldest first. A deleted applicant has no heading. */
function derive(
  conversation: ConversationDocument,
  heading: Heading | undefined,
  messages: MessageRecord[],
): void {
  const { clearedAt = new Date(0) } = conversation;
  if (heading) head(conversation, heading);
  conversation.set({ isDeleted: !heading });
  for (const message of messages) takeIn(conversation, message);
  summarise(conversation, {
    failed: messages.filter(({ status }) => UNDELIVERED.includes(status)).length,
    scheduled: messages.filter(({ status }) => status === 'scheduled').length,
    last: messages.findLast(({ status, createdAt }) => status !== 'cancelled' && createdAt > clearedAt),
  });
}

@Controller()
export class SummariesController {
  constructor(
    @InjectModel(conversationCollection.name) private readonly records: Model<ConversationRecord>,
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly conversations: Conversations,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @Answers(rebuildSteps.conversations)
  async rebuild({ after }: RebuildPlace): Promise<Rebuilt> {
    const sources = [idsIn(this.records, '_id'), idsIn(this.messages, 'applicantId')];
    const { ids, next } = await nextIds({ after, limit: 100 }, ...sources);
    return { mended: await this.transactions.run(() => this.mend(ids)), next };
  }

  private async mend(ids: string[]): Promise<number> {
    // Read before the owners are asked, so that a consumer which gets in between makes this start again.
    const stored = await this.records.find({ _id: { $in: ids } });
    const messages = await this.messages
      .find({ applicantId: { $in: ids } })
      .sort('createdAt _id')
      .lean();
    const headings = await this.headingsOf(ids);

    let mended = 0;
    for (const id of ids) {
      const known = stored.find(({ _id }) => _id === id);
      if (!known && !headings.has(id)) continue;
      const conversation = known ?? new this.records({ _id: id, lastAt: new Date() });
      const before = known?.toObject();
      derive(
        conversation,
        headings.get(id),
        messages.filter(({ applicantId }) => applicantId === id),
      );
      if (isDeepStrictEqual(before, conversation.toObject())) continue;
      await this.conversations.save(conversation);
      mended += 1;
    }
    return mended;
  }

  /** With titles from the jobs service, since an applicant's may be a moment behind. */
  private async headingsOf(applicantIds: string[]): Promise<Map<string, Heading>> {
    const titles = new Map<string, string>();
    const headings = new Map<string, Heading>();
    for (const applicant of await this.rpc.ask(calls.applicants.findApplicants, { applicantIds })) {
      const { jobId, title } = applicant.position;
      const jobTitle =
        titles.get(jobId) ?? (await this.rpc.ask(calls.jobs.findJob, { jobId }))?.title ?? title;
      titles.set(jobId, jobTitle);
      headings.set(applicant._id, { ...headingOf(applicant), jobTitle });
    }
    return headings;
  }
}
