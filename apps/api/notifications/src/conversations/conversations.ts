import { calls, events, type ApplicantRow, type EventOf } from '@muster/contracts';
import { On, Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { ifDown } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { conversationCollection, headingOf, wordsIn, type ConversationRecord } from './conversation';
import { messageCollection, UNDELIVERED, type MailContent, type MessageRecord } from './message';
import { head, isPersonal, summarise, takeIn, type ConversationDocument } from './summary';

export type NewMessage = Omit<
  MessageRecord,
  'companyId' | 'applicantId' | 'jobId' | 'createdAt' | '_id' | 'hasInvitation'
> &
  Partial<Pick<MessageRecord, '_id' | 'hasInvitation'>>;

/** Keeps each conversation's summary true to its messages. Call what changes one in a transaction. */
@Injectable()
export class Conversations {
  constructor(
    @InjectModel(conversationCollection.name) private readonly records: Model<ConversationRecord>,
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  /** A new one is not stored until it is saved. */
  async with(applicant: ApplicantRow): Promise<ConversationDocument> {
    const conversation =
      (await this.records.findById(applicant._id)) ??
      new this.records({ _id: applicant._id, lastAt: new Date() });
    const heading = headingOf(applicant);
    // The applicant's copy of the title may be behind a renaming that has already passed here.
    const job =
      heading.jobTitle === conversation.jobTitle
        ? null
        : await this.rpc.ask(calls.jobs.findJob, { jobId: heading.jobId }).catch(ifDown(() => null));
    head(conversation, { ...heading, jobTitle: job?.title ?? heading.jobTitle });
    return conversation;
  }

  async isBlocked(applicantId: string): Promise<boolean> {
    return (await this.records.exists({ _id: applicantId, isBlocked: true })) !== null;
  }

  async add(applicant: ApplicantRow, fields: NewMessage): Promise<MessageRecord> {
    const conversation = await this.with(applicant);
    const ids = { applicantId: applicant._id, jobId: applicant.position.jobId };
    const message = (await this.messages.create({ ...fields, ...ids, createdAt: new Date() })).toObject();
    takeIn(conversation, message);
    if (isPersonal(message) && message.direction === 'in') {
      conversation.set({ unread: conversation.unread + 1 });
      await this.outbox.add(events.messageReceived, { ...ids, messageId: message._id }, 0);
    }
    await this.save(conversation);
    return message;
  }

  /** Does nothing if the occasion is known. */
  async receive(
    applicant: ApplicantRow,
    fields: MailContent & Pick<MessageRecord, 'origin' | 'occasion' | 'answers'>,
  ): Promise<MessageRecord> {
    const known = await this.messages.findOne({ occasion: fields.occasion }).lean();
    return known ?? this.add(applicant, { ...fields, direction: 'in', status: 'received' });
  }

  /** After a change to one of its messages. */
  async refresh(applicantId: string): Promise<void> {
    const conversation = await this.records.findById(applicantId);
    if (conversation) await this.save(conversation);
  }

  async save(conversation: ConversationDocument): Promise<void> {
    const { _id: applicantId, jobId, clearedAt = new Date(0) } = conversation;
    const unsent = await this.messages
      .find({ applicantId, status: { $in: [...UNDELIVERED, 'scheduled'] } }, 'status')
      .lean();
    const scheduled = unsent.filter(({ status }) => status === 'scheduled').length;
    const last = await this.messages
      .findOne({ applicantId, status: { $ne: 'cancelled' }, createdAt: { $gt: clearedAt } })
      .sort('-createdAt -_id')
      .lean();
    summarise(conversation, { failed: unsent.length - scheduled, scheduled, last });
    // Always a write, so that two transactions about one conversation take turns.
    conversation.markModified('lastAt');
    await conversation.save();
    await this.outbox.add(events.conversationChanged, { applicantId, jobId }, 0);
  }

  @On(events.applicantEdited, 'conversation-follow-edit')
  followEdit({ data }: EventOf<typeof events.applicantEdited>): Promise<void> {
    return this.follow(data.applicantId);
  }

  @On(events.applicantDeleted, 'conversation-follow-deletion')
  followDeletion({ data }: EventOf<typeof events.applicantDeleted>): Promise<void> {
    return this.follow(data.applicantId);
  }

  @On(events.applicantRestored, 'conversation-follow-restoration')
  followRestoration({ data }: EventOf<typeof events.applicantRestored>): Promise<void> {
    return this.follow(data.applicantId);
  }

  @On(events.jobSaved, 'conversation-follow-job')
  async followJob({ data: { jobId } }: EventOf<typeof events.jobSaved>): Promise<void> {
    if (!(await this.records.exists({ jobId }))) return;
    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    if (job)
      await this.records.updateMany(
        { jobId, jobTitle: { $ne: job.title } },
        { jobTitle: job.title, $addToSet: { words: { $each: wordsIn(job.title) } } },
      );
  }

  private async follow(applicantId: string): Promise<void> {
    const known = await this.records.findById(applicantId);
    if (!known) return;
    const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
    const conversation = (applicant ? await this.with(applicant) : known).set({ isDeleted: !applicant });
    if (conversation.isModified()) await this.save(conversation);
  }
}
