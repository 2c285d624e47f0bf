import { Loop } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { InjectConnection, InjectModel } from '@nestjs/mongoose';
import type { Connection, Model } from 'mongoose';
import { ownershipByCollection, unscopedCollection } from './collection';
import { eraseBatch, removeFile } from './erase-batch';
import { Transactions } from './transactions';

/** Its id is the company's. It stays, so that a late event cannot bring anything back. */
interface TombstoneRecord {
  _id: string;
  /** Removed once the sweeping is done. */
  sweepUntil?: Date;
}

export const tombstoneCollection = unscopedCollection<TombstoneRecord>('erased_companies', {
  fields: { sweepUntil: Date },
  indexes: [[{ sweepUntil: 1 }, { sparse: true }]],
});

/** Sweeping goes on for this long, to catch what requests that were under way still wrote. */
const SWEEP_MS = 2 * MINUTE_MS;

/** Erases a company from every collection of this service, and its files from S3, a batch at a time. */
@Injectable()
export class Erasure implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeper = new Loop('Erasing deleted companies', 5000, () => this.sweep());

  constructor(
    @InjectModel(tombstoneCollection.name) private readonly tombstones: Model<TombstoneRecord>,
    @InjectConnection() private readonly connection: Connection,
    private readonly transactions: Transactions,
    private readonly modules: ModuleRef,
  ) {}

  async begin(companyId: string): Promise<void> {
    this.transactions.afterCommit(() => this.sweeper.wake());
    await this.tombstones.updateOne(
      { _id: companyId },
      { sweepUntil: new Date(Date.now() + SWEEP_MS) },
      { upsert: true },
    );
  }

  async hasEverBegun(): Promise<boolean> {
    return (await this.tombstones.exists({})) !== null;
  }

  async hasBegun(companyId: string): Promise<boolean> {
    return (await this.tombstones.exists({ _id: companyId })) !== null;
  }

  async begunAmong(companyIds: string[]): Promise<string[]> {
    return companyIds.length > 0 ? this.tombstones.distinct('_id', { _id: { $in: companyIds } }) : [];
  }

  onApplicationBootstrap(): void {
    this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  private async sweep(): Promise<void> {
    for (const { _id } of await this.tombstones.find({ sweepUntil: { $exists: true } }).lean()) {
      const startedAt = new Date();
      let erased = 0;
      for (const [name, { companyField, fileField }] of ownershipByCollection)
        erased += await eraseBatch(
          this.connection.collection(name),
          { filter: { [companyField]: _id }, fileField },
          (key) => removeFile(this.modules, key),
        );
      if (erased > 0) this.sweeper.wake();
      else
        await this.tombstones.updateOne(
          { _id, sweepUntil: { $lt: startedAt } },
          { $unset: { sweepUntil: true } },
        );
    }
  }
}
