import { gauge, MarkedMethods, secondsSince } from '@muster/server/runtime';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { performers, taskCollection, type TaskRecord } from './task';

interface Backlog {
  _id: string;
  depth: number;
  oldest?: Date;
}

/** Read from MongoDB, which knows what is owed even while Redis is down. Every replica reports the same values. */
@Injectable()
export class TaskMetrics implements OnModuleInit {
  constructor(
    @InjectModel(taskCollection.name) private readonly tasks: Model<TaskRecord>,
    private readonly methods: MarkedMethods,
  ) {}

  onModuleInit(): void {
    const queues = this.methods.find(performers).map(({ mark }) => mark.queue);
    const byQueue = (name: string, help: string, valueOf: (backlog: Backlog) => number): unknown =>
      gauge(name, help, ['queue'], async () => {
        const backlogs = await this.tasks.aggregate<Backlog>([
          { $match: { dueAt: { $lte: new Date() } } },
          { $group: { _id: '$queue', depth: { $sum: 1 }, oldest: { $min: '$dueAt' } } },
        ]);
        return queues.map((queue) => [
          { queue },
          valueOf(backlogs.find(({ _id }) => _id === queue) ?? { _id: queue, depth: 0 }),
        ]);
      });
    byQueue('muster_queue_depth', 'Tasks that are due and not done', ({ depth }) => depth);
    byQueue('muster_queue_age_seconds', 'How long the oldest of them has been due', ({ oldest }) =>
      secondsSince(oldest),
    );
    gauge('muster_held_mail', 'Mails and texts that wait for the operator after a restore', [], async () => [
      [{}, await this.tasks.countDocuments({ heldAt: { $exists: true } })],
    ]);
  }
}
