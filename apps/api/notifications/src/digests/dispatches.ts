import { calls, events, type EventOf, type Subscriber } from '@muster/contracts';
import { companyCollection, Nested, newId, type CompanyRecord } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { HydratedDocument, Model } from 'mongoose';
import { z } from 'zod';
import { notificationCollection, OWED, type Channel, type NotificationRecord } from '../bell/news';
import { mailBatch, smsBatch } from './batches';
import { nextDigestAt, nextPromptAt, withSending, type Waiting } from './timing';

/** What one member is owed on one channel. */
interface DispatchRecord extends CompanyRecord {
  userId: string;
  channel: Channel;
  waiting?: Waiting;
  dueAt?: Date;
  /** Only the task with this number may act. */
  turn: number;
  sentAt: Date[];
}

export const dispatchCollection = companyCollection<DispatchRecord>('dispatches', {
  fields: { userId: String, channel: String, waiting: Nested, dueAt: Date, turn: Number, sentAt: [Date] },
  indexes: [[{ companyId: 1, userId: 1, channel: 1 }, { unique: true }]],
});

const payload = z.object({ dispatchId: z.string(), turn: z.int() });
const gatherPrompt = { queue: 'gather-news', payload, concurrency: 2 } satisfies TaskKind;
const gatherDigest = { queue: 'gather-digest', payload, concurrency: 2 } satisfies TaskKind;

/** Lets news collect until its time, and then closes it into one batch, whose contents no retry changes. */
@Injectable()
export class Dispatches {
  constructor(
    @InjectModel(dispatchCollection.name) private readonly dispatches: Model<DispatchRecord>,
    @InjectModel(notificationCollection.name) private readonly notifications: Model<NotificationRecord>,
    private readonly tasks: Tasks,
    private readonly rpc: Rpc,
  ) {}

  /** Call it in the transaction that stores the notifications. */
  async owe({ _id: userId, choices }: Subscriber, channel: Channel, added: number): Promise<void> {
    const now = new Date();
    const dispatch =
      (await this.dispatches.findOne({ userId, channel })) ??
      new this.dispatches({ userId, channel, turn: 0 });
    const earlier = dispatch.waiting;
    const waiting = { count: (earlier?.count ?? 0) + added, firstAt: earlier?.firstAt ?? now, lastAt: now };
    dispatch.set({ waiting });
    if (earlier) await dispatch.save();
    else
      await this.plan(
        dispatch,
        channel === 'digest' ? nextDigestAt(choices, now) : nextPromptAt(waiting, dispatch.sentAt),
      );
  }

  @On(events.mailTimesChosen, 'replan-digest')
  async replan({ data: { recipientId: userId } }: EventOf<typeof events.mailTimesChosen>): Promise<void> {
    const now = new Date();
    const dispatch = await this.dispatches.findOne({ userId, channel: 'digest', dueAt: { $gt: now } });
    const [member] = dispatch ? await this.rpc.ask(calls.auth.listSubscribers, { userId }) : [];
    if (!dispatch || !member) return;
    const dueAt = nextDigestAt(member.choices, now);
    if (dueAt.getTime() !== dispatch.dueAt?.getTime()) await this.plan(dispatch, dueAt);
  }

  @Performs(gatherPrompt)
  gatherPrompt(task: Task<typeof gatherPrompt>): Promise<void> {
    return task.finish(() => this.gather(task.payload));
  }

  @Performs(gatherDigest)
  gatherDigest(task: Task<typeof gatherDigest>): Promise<void> {
    return task.finish(() => this.gather(task.payload));
  }

  private async gather({ dispatchId, turn }: z.output<typeof payload>): Promise<void> {
    const dispatch = await this.dispatches.findOne({ _id: dispatchId, turn });
    if (!dispatch?.waiting) return;
    const { userId, channel, waiting, sentAt } = dispatch;
    const [now, promptAt] = [new Date(), nextPromptAt(waiting, sentAt)];
    if (channel !== 'digest' && promptAt > now) return this.plan(dispatch, promptAt);

    const batchId = newId();
    await dispatch.set({ waiting: undefined, dueAt: undefined, sentAt: withSending(sentAt, now) }).save();
    await this.notifications.updateMany({ userId, [channel]: OWED }, { [channel]: batchId });
    await this.tasks.schedule(channel === 'sms' ? smsBatch : mailBatch, { userId, channel, batchId });
  }

  private async plan(dispatch: HydratedDocument<DispatchRecord>, dueAt: Date): Promise<void> {
    const { _id: dispatchId, turn, channel } = await dispatch.set({ dueAt, turn: dispatch.turn + 1 }).save();
    await this.tasks.schedule(
      channel === 'digest' ? gatherDigest : gatherPrompt,
      { dispatchId, turn },
      dueAt,
    );
  }
}
