import { Transactions } from '@muster/server/database';
import { groupBy, lastingContext, log, Loop, RedisClient } from '@muster/server/runtime';
import {
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
  type OnModuleInit,
} from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Queue } from 'bullmq';
import type { Model } from 'mongoose';
import type { z } from 'zod';
import { SHARE_INDEX, taskCollection, type TaskKind, type TaskRecord } from './task';

const BATCH_SIZE = 200;
const LONGEST_REST_MS = 400;
/** A task that is still owed after this long is queued again. BullMQ ignores it if it still has the id. */
const RECHECK_MS = 15_000;
/** Work for later is a story of its own: neither part of this trace, nor overdue because its cause was. */
const LATER_MS = 60_000;
/** A company with more than this due in one queue lets the others go first. */
const FAIR_SHARE = 4;
/** BullMQ runs the jobs without a priority before any that has one. */
const BEHIND_OTHERS = 1;

/** Records slow work in MongoDB, and keeps BullMQ's queues in step with that record. */
@Injectable()
export class Tasks implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy {
  private readonly dispatcher = new Loop('Queueing tasks', 1000, () => this.dispatchDue(), LONGEST_REST_MS);
  private readonly queues = new Map<string, Queue>();

  constructor(
    @InjectModel(taskCollection.name) private readonly tasks: Model<TaskRecord>,
    private readonly transactions: Transactions,
    private readonly redis: RedisClient,
  ) {}

  /** Must be called in the transaction of the change that makes the work owed. It does not need Redis. */
  async schedule<K extends TaskKind>(
    { queue }: K,
    payload: z.input<K['payload']>,
    notBefore = new Date(),
  ): Promise<void> {
    this.transactions.afterCommit(this.wakeDispatcher);
    const { traceparent, isOverdue, ...lasting } = lastingContext();
    const isLater = notBefore.getTime() - Date.now() > LATER_MS;
    await this.tasks.create({
      queue,
      payload,
      context: isLater ? lasting : { ...lasting, traceparent, isOverdue },
      attempts: 0,
      dispatchAt: notBefore,
      dueAt: notBefore,
    });
  }

  /** What is overdue at the first start after a restore may have been done since the backup was taken. */
  async onModuleInit(): Promise<void> {
    const isDue = { $lte: [{ $ifNull: ['$dueAt', '$dispatchAt'] }, new Date()] };
    await this.tasks.updateMany({ isRestored: true, $expr: isDue }, { 'context.isOverdue': true });
    await this.tasks.updateMany({ isRestored: true }, { $unset: { isRestored: true } });
  }

  onApplicationBootstrap(): void {
    this.dispatcher.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.dispatcher.stop();
    await Promise.all([...this.queues.values()].map((queue) => queue.close()));
  }

  private readonly wakeDispatcher = (): void => this.dispatcher.wake();

  private async dispatchDue(): Promise<void> {
    if (!this.redis.isReady) return;
    const due = await this.tasks
      .find({ dispatchAt: { $lte: new Date() } })
      .sort({ dispatchAt: 1 })
      .limit(BATCH_SIZE)
      .select('queue context.companyId')
      .lean();
    if (due.length === 0) return;

    await this.tasks.updateMany(
      { _id: { $in: due.map(({ _id }) => _id) }, heldAt: null },
      { dispatchAt: new Date(Date.now() + RECHECK_MS) },
    );
    const shares = groupBy(due, ({ queue, context }) => `${queue} ${context.companyId}`);
    await Promise.all([...shares.values()].map((share) => this.enqueue(share)));
    if (due.length === BATCH_SIZE) this.dispatcher.wake();
  }

  /** The tasks are of one company and one queue. */
  private async enqueue(share: TaskRecord[]): Promise<void> {
    const [{ queue, context }] = share as [TaskRecord];
    const owed = await this.tasks.countDocuments(
      { 'context.companyId': context.companyId, queue, dueAt: { $lte: new Date() } },
      { limit: FAIR_SHARE + 1, hint: SHARE_INDEX },
    );
    const priority = owed > FAIR_SHARE ? BEHIND_OTHERS : undefined;
    await this.queueNamed(queue).addBulk(
      share.map(({ _id }) => ({ name: queue, data: _id, opts: { jobId: `task-${_id}`, priority } })),
    );
  }

  private queueNamed(name: string): Queue {
    const known = this.queues.get(name);
    if (known) return known;
    const queue = new Queue(name, {
      connection: this.redis.connection,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    queue.on('error', (error) => log.debug({ err: error }, 'The queue lost Redis'));
    // A queue whose first command timed out stays broken, so the next task gets a new one.
    queue.waitUntilReady().catch(() => this.queues.delete(name));
    this.queues.set(name, queue);
    return queue;
  }
}
