import { setTimeout as sleep } from 'node:timers/promises';
import type { ErasureOrder } from '@muster/contracts';
import { ApplicantErasure, Erases, Transactions } from '@muster/server/database';
import {
  backoffMs,
  Duties,
  isOutage,
  log,
  MarkedMethods,
  REDIS_RECONNECT_MS,
  RedisClient,
  settings,
  timing,
  traced,
  withContext,
  type MarkedMethod,
} from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Redis } from 'ioredis';
import type { Model } from 'mongoose';
import { Claims } from './claims';
import { PatientWorker } from './patient-worker';
import { performers, taskCollection, type Task, type TaskKind, type TaskRecord } from './task';

type Performer = MarkedMethod<TaskKind, Task<TaskKind>>;

/** Together, how soon the task that a dead process held goes to another. */
const TAKEOVER = { lockDuration: 10_000, stalledInterval: 3000 };
const OUTAGE_RETRY_MS = 5000;
const RECORDING_RETRY_MS = 500;
const LONGEST_RETRY_DELAY_MS = 5 * MINUTE_MS;

const attemptTimes = timing('muster_task_seconds', 'How long an attempt at a task took', [
  'queue',
  'outcome',
]);

/** What has been sent cannot be taken back, so it is the record that is tried again, never the sending. */
async function throughOutages(record: () => Promise<unknown>): Promise<void> {
  for (;;) {
    try {
      await record();
      return;
    } catch (error) {
      if (!isOutage(error)) throw error;
      await sleep(RECORDING_RETRY_MS);
    }
  }
}

/** Runs a BullMQ worker for each `@Performs` method. */
@Injectable()
export class Workers implements OnApplicationBootstrap, OnModuleDestroy {
  private running: { worker: PatientWorker; connection: Redis }[] = [];

  constructor(
    @InjectModel(taskCollection.name) private readonly tasks: Model<TaskRecord>,
    private readonly transactions: Transactions,
    private readonly methods: MarkedMethods,
    private readonly redis: RedisClient,
    private readonly duties: Duties,
    private readonly erased: ApplicantErasure,
    private readonly claims: Claims,
  ) {}

  onApplicationBootstrap(): void {
    const found: Performer[] = this.methods.find(performers);
    const own = found.filter(({ mark }) => (mark.scores ? this.duties.scores : this.duties.serves));
    this.running = own.map((performer) => {
      const { queue, concurrency, sends } = performer.mark;
      const perform = (id: string): Promise<void> =>
        sends ? this.claims.alone(id, () => this.attempt(performer, id)) : this.attempt(performer, id);
      // Unlike the shared connection, a worker's waits for Redis to come back.
      const connection = new Redis(settings().REDIS_URL, {
        maxRetriesPerRequest: null,
        retryStrategy: () => REDIS_RECONNECT_MS,
      });
      const worker = new PatientWorker(queue, ({ data }) => perform(data), {
        connection,
        concurrency,
        ...TAKEOVER,
      });
      worker.on('error', (error) => log.debug({ err: error }, 'A worker lost Redis'));
      return { worker, connection };
    });
  }

  async onModuleDestroy(): Promise<void> {
    // Without Redis, a worker would wait for ever to report its last task.
    await Promise.all(this.running.map(({ worker }) => worker.close(!this.redis.isReady)));
    for (const { connection } of this.running) connection.disconnect();
  }

  /** A task that names them only through another record finds that gone, and ends. */
  @Erases()
  async dropTasks({ applicantIds }: ErasureOrder): Promise<void> {
    const spared = this.methods
      .find(performers)
      .flatMap(({ mark }) => (mark.outlivesApplicant ? mark.queue : []));
    await this.tasks.deleteMany({ 'payload.applicantId': { $in: applicantIds }, queue: { $nin: spared } });
  }

  private async attempt({ mark, call }: Performer, id: string): Promise<void> {
    // Counted first, so that an attempt which kills the process counts too.
    const record = await this.tasks
      .findOneAndUpdate({ _id: id }, { $inc: { attempts: 1 } }, { returnDocument: 'after' })
      .lean();
    if (!record) return;
    if (!mark.outlivesApplicant && (await this.erased.concerns(record.payload))) {
      await this.tasks.deleteOne({ _id: id });
      return;
    }
    const { isDiscarded = false } = record;
    if (mark.sends && record.context.isOverdue && !isDiscarded) return this.hold(id);

    await withContext(record.context, async () => {
      const details = { queue: mark.queue, taskId: id, attempt: record.attempts };
      const end = attemptTimes.startTimer({ queue: mark.queue });
      try {
        const payload: unknown = mark.payload.parse(record.payload);
        let isFinished = false;
        const finish: Task<TaskKind>['finish'] = async (store) => {
          await (mark.sends ? throughOutages(() => this.finish(id, store)) : this.finish(id, store));
          isFinished = true;
        };
        if (!isDiscarded || mark.sends === 'and-records')
          await traced(`task ${mark.queue}`, 'CONSUMER', () =>
            call({ id, payload, attempt: record.attempts, isDiscarded, finish }),
          );
        if (!isFinished) await throughOutages(() => this.tasks.deleteOne({ _id: id }));
        end({ outcome: 'done' });
        log.info(details, 'Task done');
      } catch (error) {
        end({ outcome: 'failed' });
        log.warn({ err: error, ...details }, 'A task failed and will be retried');
        await this.postpone(record, isOutage(error));
      }
    });
  }

  private async hold(_id: string): Promise<void> {
    await this.tasks.updateOne(
      { _id, 'context.isOverdue': true },
      {
        heldAt: new Date(),
        $unset: { dispatchAt: true, dueAt: true, claimedUntil: true },
        $inc: { attempts: -1 },
      },
    );
  }

  private finish(id: string, store: () => Promise<void>): Promise<void> {
    return this.transactions.run(async () => {
      const { deletedCount } = await this.tasks.deleteOne({ _id: id });
      if (deletedCount) await store();
    });
  }

  private async postpone({ _id, attempts }: TaskRecord, outage: boolean): Promise<void> {
    const delay = outage ? OUTAGE_RETRY_MS : backoffMs(attempts, LONGEST_RETRY_DELAY_MS);
    await this.tasks.updateOne(
      { _id },
      {
        dispatchAt: new Date(Date.now() + delay),
        $unset: { claimedUntil: true },
        $inc: { attempts: outage ? -1 : 0 },
      },
    );
  }
}
