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

const MOST_GATHERED = 500;

type Callback = () => void | Promise<void>;
type Store<T> = (items: T[]) => Promise<void>;

/** What one attempt at a transaction leaves for its end. An attempt that fails takes it along. */
interface Attempt {
  gathered: Map<Store<never>, unknown[]>;
  done: Map<string, unknown>;
  callbacks: Set<Callback>;
}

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
  private readonly attempts = new AsyncLocalStorage<Attempt>();

  constructor(
    @InjectConnection() private readonly connection: Connection,
    @InjectModel(turnCollection.name) private readonly turns: Model<TurnRecord>,
  ) {}

  /** `work` is run again after a write conflict, and must make its queries one after another. Nested calls join. */
  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.attempts.getStore()) return work();

    const lastTryAt = contextIfAny()?.isAwaited ? Date.now() + CALLERS_RETRY_MS : Infinity;
    const { result, callbacks } = await this.connection.transaction(async () => {
      if (Date.now() > lastTryAt) throw new Refusal('UNAVAILABLE');
      const attempt: Attempt = { gathered: new Map(), done: new Map(), callbacks: new Set() };
      return this.attempts.run(attempt, async () => {
        const result = await work();
        // A store may gather more, which the loop then meets.
        for (const [store, items] of attempt.gathered) {
          attempt.gathered.delete(store);
          if (items.length > 0) await store(items as never[]);
        }
        return { result, callbacks: attempt.callbacks };
      });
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

  /** Hands a transaction's items to `store` together, before it commits. They may be of several companies. */
  async gather<T>(store: Store<T>, item: T): Promise<void> {
    const { gathered } = this.attempt;
    const items = (gathered.get(store) ?? []) as T[];
    gathered.set(store, items);
    if (items.push(item) === MOST_GATHERED) await store(items.splice(0));
  }

  /** Spares a transaction repeating one of the company's queries, whose outcome it does not change. */
  async once<T>(subject: string, query: () => PromiseLike<T>): Promise<T> {
    const [{ done }, key] = [this.attempt, `${currentCompanyId()}:${subject}`];
    if (!done.has(key)) done.set(key, await query());
    return done.get(key) as T;
  }

  afterCommit(callback: Callback): void {
    this.attempt.callbacks.add(callback);
  }

  /** Throws outside a transaction, so that an event or a task can never be written apart from its change. */
  private get attempt(): Attempt {
    const attempt = this.attempts.getStore();
    if (!attempt) throw new Error('This must be called inside Transactions.run');
    return attempt;
  }
}
