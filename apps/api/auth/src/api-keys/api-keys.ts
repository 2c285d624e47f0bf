import { Transactions } from '@muster/server/database';
import { SessionCache } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Audit, type Act } from '../audit/audit';
import { apiKeyCollection, type ApiKeyRecord } from './api-key';

@Injectable()
export class ApiKeys {
  constructor(
    @InjectModel(apiKeyCollection.name) private readonly keys: Model<ApiKeyRecord>,
    private readonly cache: SessionCache,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
  ) {}

  /** Call it in a transaction. Gives how many there were. */
  async revoke(filter: QueryFilter<ApiKeyRecord>, { caller, device }: Act): Promise<number> {
    const revoked = await this.keys.find(filter).lean();
    await this.keys.deleteMany(filter);
    for (const { name } of revoked)
      await this.audit.record('api-key.revoked', caller, device, { subject: name });
    this.transactions.afterCommit(() => this.cache.invalidate(revoked.map(({ digest }) => digest)));
    return revoked.length;
  }
}
