import { Loop } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { taskCollection, type TaskRecord } from './task';

/** No longer than BullMQ's lock, so that it does not slow a takeover. */
const CLAIM_MS = 10_000;
const RENEWAL_MS = 3000;

const claimEnd = (): Date => new Date(Date.now() + CLAIM_MS);

/**
 * Keeps a task that sends something from running twice at once. BullMQ's lock cannot: it goes when Redis is wiped,
 * and runs out while Redis or the worker is frozen, and the task is then handed out again.
 */
@Injectable()
export class Claims implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly own = new Set<string>();
  private readonly renewer = new Loop('Renewing claims on tasks', RENEWAL_MS, () => this.renew());

  constructor(@InjectModel(taskCollection.name) private readonly tasks: Model<TaskRecord>) {}

  /** Does nothing if the task is in other hands. It stays owed, and is queued again. */
  async alone(_id: string, attempt: () => Promise<void>): Promise<void> {
    if (this.own.has(_id)) return;
    this.own.add(_id);
    try {
      const isFree = { claimedUntil: { $not: { $gt: new Date() } } };
      const { matchedCount } = await this.tasks.updateOne({ _id, ...isFree }, { claimedUntil: claimEnd() });
      if (matchedCount > 0) await attempt();
    } finally {
      this.own.delete(_id);
    }
  }

  onApplicationBootstrap(): void {
    this.renewer.start();
  }

  /** After the workers have finished their last tasks. */
  onApplicationShutdown(): Promise<void> {
    return this.renewer.stop();
  }

  private async renew(): Promise<void> {
    if (this.own.size === 0) return;
    await this.tasks.updateMany(
      { _id: { $in: [...this.own] }, claimedUntil: { $exists: true } },
      { claimedUntil: claimEnd() },
    );
  }
}
