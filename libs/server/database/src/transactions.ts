import { AsyncLocalStorage } from 'node:async_hooks';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import mongoose, { type Connection } from 'mongoose';

// Every query inside `run` joins its transaction, with no session to pass along.
mongoose.set('transactionAsyncLocalStorage', true);

@Injectable()
export class Transactions {
  private readonly commitCallbacks = new AsyncLocalStorage<Set<() => void>>();

  constructor(@InjectConnection() private readonly connection: Connection) {}

  /** `work` is run again after a write conflict, and must make its queries one after another. Nested calls join. */
  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.commitCallbacks.getStore()) return work();

    const callbacks = new Set<() => void>();
    const result = await this.connection.transaction(() => this.commitCallbacks.run(callbacks, work));
    for (const callback of callbacks) callback();
    return result;
  }

  /** Throws outside a transaction, so that an event or a task can never be written apart from its change. */
  afterCommit(callback: () => void): void {
    const callbacks = this.commitCallbacks.getStore();
    if (!callbacks) throw new Error('This must be called inside Transactions.run');
    callbacks.add(callback);
  }
}
