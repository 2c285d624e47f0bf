import { calls, events, type EventEnvelope, type EventOf } from '@muster/contracts';
import { unscopedCollection } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { messageCollection, type MessageRecord } from '../conversations/message';
import { Bell } from './bell';
import { happeningCollection, type HappeningRecord } from './news';

interface BeginningRecord {
  _id: string;
  at: Date;
}

export const beginningCollection = unscopedCollection<BeginningRecord>('beginnings', {
  fields: { at: Date },
});

/** Muster's other moves follow from an application or a booking, which is the news. */
const TOLD_CAUSES = ['withdrew', 'human-review', 'workflow'];

type Event = Pick<EventEnvelope, 'occurredAt' | 'isOverdue'> & { data: object };

/** Notes what happens and no more, which keeps up with a bulk action. `Telling` does the rest in batches. */
@Injectable()
export class Listeners implements OnModuleInit {
  /** A new consumer is given the last 30 days, and what happened before there was a bell is no news. */
  private since = new Date();

  constructor(
    @InjectModel(happeningCollection.name) private readonly happenings: Model<HappeningRecord>,
    @InjectModel(beginningCollection.name) private readonly beginnings: Model<BeginningRecord>,
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly bell: Bell,
    private readonly rpc: Rpc,
  ) {}

  async onModuleInit(): Promise<void> {
    const earlier = await this.beginnings
      .findOneAndUpdate({ _id: 'bell' }, { $setOnInsert: { at: this.since } }, { upsert: true })
      .lean();
    this.since = earlier?.at ?? this.since;
  }

  @On(events.applicantSubmitted, 'bell-applicant')
  applicant(event: EventOf<typeof events.applicantSubmitted>): Promise<void> {
    return this.note(event, { kind: 'applicant', actorId: event.actorId });
  }

  @On(
    events.applicantMoved,
    'bell-status',
    ({ from, to, cause }) => from !== null && from !== to && (!cause || TOLD_CAUSES.includes(cause)),
  )
  async status(event: EventOf<typeof events.applicantMoved>): Promise<void> {
    const { to, cause } = event.data;
    await this.note(event, { kind: 'status', status: to, actorId: cause ? null : event.actorId });
  }

  @On(events.interviewBooked, 'bell-booking')
  async booking(event: EventOf<typeof events.interviewBooked>): Promise<void> {
    const { interviewId } = event.data;
    const interview = await this.rpc.ask(calls.interviews.findInterview, { interviewId });
    // One that is entered after the fact is no booking.
    if (!interview || interview.status === 'cancelled' || interview.endTime < event.occurredAt) return;
    const named = interview.interviewers.map(({ userId }) => userId);
    await this.note(event, { kind: 'booking', about: interviewId, named, actorId: event.actorId });
  }

  @On(events.interviewEnded, 'bell-scorecard')
  async scorecard(event: EventOf<typeof events.interviewEnded>): Promise<void> {
    const { interviewId, applicantId, startTime: since } = event.data;
    const interview = await this.rpc.ask(calls.interviews.findInterview, { interviewId });
    const done = await this.rpc.ask(calls.applicants.scorecardAuthors, { applicantId, since });
    const named = interview?.interviewers.map(({ userId }) => userId).filter((id) => !done.includes(id));
    await this.note(event, { kind: 'scorecard', about: interviewId, named });
  }

  @On(events.memberMentioned, 'bell-mention')
  mention(event: EventOf<typeof events.memberMentioned>): Promise<void> {
    return this.note(event, { kind: 'mention', about: event.data.noteId, named: [event.data.userId] });
  }

  @On(events.messageReceived, 'bell-reply')
  async reply(event: EventOf<typeof events.messageReceived>): Promise<void> {
    const { applicantId, messageId } = event.data;
    const named = await this.authorOf({ applicantId, origin: 'member' });
    await this.note(event, { kind: 'reply', about: messageId, named, actorId: event.actorId });
  }

  @On(events.messageFailed, 'bell-mail-failed')
  async mailFailure(event: EventOf<typeof events.messageFailed>): Promise<void> {
    const { messageId } = event.data;
    await this.note(event, {
      kind: 'mail-failed',
      about: messageId,
      named: await this.authorOf({ _id: messageId }),
    });
  }

  @On(events.concernRaised, 'bell-concern')
  async concern(event: EventOf<typeof events.concernRaised>): Promise<void> {
    const { concernId } = event.data;
    const concern = await this.rpc.ask(calls.interviews.findConcern, { concernId });
    if (concern) await this.note(event, { kind: 'concern', about: concernId, named: [concern.organizerId] });
  }

  @On(events.workflowFailed, 'bell-workflow-failed')
  workflowFailure(event: EventOf<typeof events.workflowFailed>): Promise<void> {
    return this.note(event, {
      kind: 'workflow-failed',
      about: event.data.runId,
      named: [event.data.authorId],
    });
  }

  @On(events.trayChanged, 'bell-tray')
  async tray(event: EventOf<typeof events.trayChanged>): Promise<void> {
    if (event.data.hasGrown) await this.note(event, { kind: 'tray' });
  }

  @On(events.privacyRequestWaiting, 'bell-privacy-request')
  privacyRequest(event: EventOf<typeof events.privacyRequestWaiting>): Promise<void> {
    return this.note(event, { kind: 'privacy-request', about: event.data.requestId });
  }

  @On(events.applicantDeleted, 'bell-deleted')
  deletion(event: EventOf<typeof events.applicantDeleted>): Promise<void> {
    return this.note(event, { kind: 'presence' });
  }

  @On(events.applicantRestored, 'bell-restored')
  restoration(event: EventOf<typeof events.applicantRestored>): Promise<void> {
    return this.note(event, { kind: 'presence' });
  }

  @On(events.applicantRecorded, 'bell-recorded')
  record({ data }: EventOf<typeof events.applicantRecorded>): Promise<void> {
    return this.bell.dropSettled(data.applicantId, ['mention', 'scorecard']);
  }

  @On(events.interviewConcluded, 'bell-concluded')
  conclusion({ data }: EventOf<typeof events.interviewConcluded>): Promise<void> {
    return this.bell.dropSettled(data.applicantId, ['booking', 'scorecard']);
  }

  @On(events.concernSettled, 'bell-settled')
  settlement({ data }: EventOf<typeof events.concernSettled>): Promise<void> {
    return this.bell.dropSettled(data.applicantId, ['concern']);
  }

  private async authorOf(
    filter: Partial<Pick<MessageRecord, '_id' | 'applicantId' | 'origin'>>,
  ): Promise<string[]> {
    const message = await this.messages.findOne(filter).sort('-createdAt').select('author').lean();
    return message?.author ? [message.author.userId] : [];
  }

  private async note(
    { occurredAt, isOverdue, data }: Event,
    happening: Omit<HappeningRecord, '_id' | 'companyId' | 'at'>,
  ): Promise<void> {
    const at = new Date(occurredAt);
    const { applicantId, jobId } = data as { applicantId?: string; jobId?: string };
    if (at >= this.since) await this.happenings.create({ ...happening, applicantId, jobId, at, isOverdue });
  }
}
