import { AsyncLocalStorage } from 'node:async_hooks';
import { contextIfAny, currentCompanyId, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectConnection, InjectModel } from '@nestjs/mongoose';
import mongoose, { type Connection, type Model } from 'mongoose';
import { companyCollection, type CompanyRecord } from './collection';

// Every query inside `run` joins its transaction, with no session to pass along.
mongoose.set('transactionAsyncLocalStorage', true);

/** A process that died inside a transaction blocks its records for 15 s or more, which no caller should sit out. */
const CALLERS_RETRY_MS = 8000;

type Callback = () => void | Promise<void>;

/** It exists only to be written to. */
interface TurnRecord extends CompanyRecord {
  taken: number;
}

export const turnCollection = companyCollection<TurnRecord>('turns', {
  fields: { taken: Number },
  indexes: [[{ companyId: 1 }]],
  archive: false,
});

@Injectable()
export class Transactions {
  private readonly commitCallbacks = new AsyncLocalStorage<Set<Callback>>();

  constructor(
    @InjectConnection() private readonly connection: Connection,
    @InjectModel(turnCollection.name) private readonly turns: Model<TurnRecord>,
  ) {}

  /** `work` is run again after a write conflict, and must make its queries one after another. Nested calls join. */
  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.commitCallbacks.getStore()) return work();

    const callbacks = new Set<Callback>();
    const lastTryAt = contextIfAny()?.isAwaited ? Date.now() + CALLERS_RETRY_MS : Infinity;
    const result = await this.connection.transaction(async () => {
      if (Date.now() > lastTryAt) throw new Refusal('UNAVAILABLE');
      return this.commitCallbacks.run(callbacks, work);
    });
    for (const callback of callbacks) await callback();
    return result;
  }

  /** Runs `mend` on each item in a transaction of its own, so that none waits long, and adds up what it changed. */
  async mendEach<T>(items: T[], mend: (item: T) => Promise<number | boolean>): Promise<number> {
    let mended = 0;
    for (const item of items) mended += Number(await this.run(() => mend(item)));
    return mended;
  }

  /**
   * Makes the company's transactions about one subject take turns. Without a shared write, two could each check a
   * rule and then break it together; with it, MongoDB runs the second again, which then sees the first.
   */
  async takeTurn(subject: string): Promise<void> {
    await this.turns.updateOne(
      { _id: `${currentCompanyId()}:${subject}` },
      { $inc: { taken: 1 } },
      { upsert: true },
    );
  }

  /** Throws outside a transaction, so that an event or a task can never be written apart from its change. */
  afterCommit(callback: Callback): void {
    const callbacks = this.commitCallbacks.getStore();
    if (!callbacks) throw new Error('This must be called inside Transactions.run');
    callbacks.add(callback);
  }
}
